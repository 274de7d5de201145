import { readCompetitionName } from '../../store/competitions/names.ts';
import { readVisibleSummaries } from '../../store/notices/waiting.ts';
import type { App } from '../app.ts';
import { rosterOf, type Roster } from '../competitions/players/roster.ts';
import { namer } from '../games/views/present.ts';
import type { GameSummary, NamelessSummary } from '../games/views/summary.ts';
import { unlessNotFound } from '../operations/problem.ts';
import { batchingApp } from '../relations/batching.ts';

export interface NamedCompetition {
  readonly id: string;
  readonly name: string;
  readonly roster: Roster;
}

/** What some notices are about, with today's names. Whatever the reader may not see is absent. */
export interface Subjects {
  readonly games: ReadonlyMap<string, GameSummary>;
  readonly competitions: ReadonlyMap<string, NamedCompetition>;
}

async function named(app: App, id: string): Promise<NamedCompetition | undefined> {
  const competition = await unlessNotFound(app.competitions.load(id));
  if (!competition) return undefined;
  const roster = await rosterOf(app, competition);
  return { id, name: await readCompetitionName(app.database.prisma, id), roster };
}

function byId<Item extends { readonly id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

export async function loadSubjects(
  app: App,
  about: readonly { gameId?: string | undefined; competitionId?: string | null | undefined }[],
  viewer: string | null,
): Promise<Subjects> {
  const gameIds = new Set(about.flatMap(({ gameId }) => gameId ?? []));
  const summaries = await readVisibleSummaries<NamelessSummary>(app.database.prisma, [...gameIds], viewer);
  const games = summaries.map(await namer(app, summaries));
  const ids = [
    ...about.map(({ competitionId }) => competitionId),
    ...games.map(({ competition }) => competition),
  ];
  const batching = batchingApp(app);
  const competitions = await Promise.all([...new Set(ids)].flatMap((id) => (id ? named(batching, id) : [])));
  return { games: byId(games), competitions: byId(competitions.filter((each) => each !== undefined)) };
}
