import { figure, medians, millisecondsFor } from '../rig/figures.ts';
import { signUp } from '../rig/games.ts';
import { HttpConnection } from '../rig/http-connection.ts';
import { ratedLeague } from '../rig/rated-league.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const [SMALL, LARGE] = [1000, 10_000];
const PLAYERS = 50;

/** The two ways to time in a league of that many matches, on an installation of its own. */
async function leagueOf(stage: Stage, matches: number) {
  const umpire = await stage.umpire();
  const [organiser, ...players] = await signUp(umpire, PLAYERS + 1);
  const { path, entrants } = await HttpConnection.with(umpire.url, async (line) => {
    const league = await ratedLeague(line, organiser, players, matches);
    await league.importResults();
    return league;
  });
  let turn = 0;
  const someone = (): string => entrants[turn++ % PLAYERS].id;
  const timed = (method: string, rest: string, body: object): Promise<number> =>
    HttpConnection.with(umpire.url, (line) =>
      millisecondsFor(() => line.json(method, path + rest, body, organiser.headers)),
    );
  return {
    result: () =>
      timed('POST', '/matches', { home: someone(), away: someone(), result: { outcome: 'home' } }),
    club: () => timed('PATCH', `/entrants/${someone()}`, { club: `Club ${turn}` }),
  };
}

export async function leagueGrowth(stage: Stage): Promise<Row[]> {
  const [small, large] = [await leagueOf(stage, SMALL), await leagueOf(stage, LARGE)];
  const rows: Row[] = [];
  for (const [act, words] of [
    ['result', 'One more result'],
    ['club', 'Changing a club'],
  ]) {
    const ms = await medians(
      { warmUp: 30, rounds: stage.quick ? 20 : 100 },
      { small: small[act], large: large[act] },
    );
    rows.push({
      measure: `${words} in a rated league of ${figure(LARGE)} matches, against ${figure(SMALL)}`,
      value: ms.large / ms.small,
      target: ['at most', 1.5],
      figures: `${figure(ms.large)} and ${figure(ms.small)} ms`,
    });
  }
  return rows;
}
