import { ok } from '../../../support/games.ts';

/** All that anyone can read of a competition at one moment. */
export async function look(reader, path: string) {
  const items = async (part: string) => (await ok(reader.get(`${path}/${part}`))).items;
  const [competition, entrants, matches, standings, adjustments] = await Promise.all([
    ok(reader.get(path)),
    ...['entrants', 'matches?limit=1000', 'standings', 'adjustments'].map(items),
  ]);
  const attempts = competition.format === 'ladder' ? await items('attempts') : [];
  return { path, competition, entrants, matches, standings, adjustments, attempts };
}

export type View = Awaited<ReturnType<typeof look>>;

export const playing = ({ entrants }: View) => entrants.filter(({ status }) => status === 'active');
export const openMatches = ({ matches }: View) => matches.filter(({ status }) => status !== 'finished');
export const sidesOf = ({ home, away }) => (away ? [home.id, away.id] : [home.id]);
