import { z } from 'zod';
import type { Competition } from '../../competitions/competition.ts';
import { byeSchema, matchResultSchema } from '../../competitions/matches/outcome.ts';
import { resultSchema } from '../../engine/game/events.ts';
import { memoize } from '../../memoize.ts';
import { PUBLIC, readNotices, type NoticeFilter, type NoticeRow } from '../../store/notices/notices.ts';
import { findPlayer } from '../../store/players/players.ts';
import type { App } from '../app.ts';
import { viewerAndPlayer } from '../games/filters.ts';
import { gameSummarySchema } from '../games/views/shapes.ts';
import { query, subscription, timeSchema, type Answer, type Call } from '../operations/operation.ts';
import { limitSchema, page, pageSchema } from '../operations/paging.ts';
import { notFound } from '../operations/problem.ts';
import { storedScenario } from '../scenarios/stored.ts';
import { afterSchema, cursorSchema, DAYS_KEPT, positionOf } from './cursor.ts';
import { noticeFollower, numbererOf } from './followers.ts';
import { HAPPENING_TYPES, type StoredHappening } from './happening.ts';
import { excludeSchema, marksAmong, markSchema } from './marks.ts';
import { loadSubjects, type Subjects } from './subjects.ts';
import { competitionHappeningText, gameHappeningText } from './wording.ts';

const typeSchema = z.enum(HAPPENING_TYPES).meta({
  id: 'HappeningType',
  description:
    '`game-ended` is also for a started game that is cancelled, and `match-result` for a result that is corrected, cleared or removed.',
});

const fixtureSchema = z
  .strictObject({
    competitionId: z.string(),
    matchId: z.string(),
    home: z.string().describe("An entrant's id."),
    homeName: z.string(),
    away: z.string().nullable().describe('Null for a bye.'),
    awayName: z.string().nullable(),
    bye: byeSchema.nullable(),
    gameId: z.string().nullable(),
    result: matchResultSchema.nullable(),
  })
  .meta({ id: 'HappeningMatch', description: 'A match as it stood at the time.' });

const happeningSchema = z
  .strictObject({
    cursor: z.string().describe('Pass this as `after` to resume.'),
    type: typeSchema,
    at: timeSchema,
    text: z.string().describe("It all in one English sentence. It holds users' names, so escape it."),
    gameId: z.string().nullable(),
    scenarioName: z.string().nullable().describe("The game's scenario."),
    seats: gameSummarySchema.shape.seats.describe('Empty unless it is about a game.'),
    marks: z.array(markSchema).describe('What sets its game apart. Empty if nothing does, or there is none.'),
    result: resultSchema.nullable().describe('With `game-ended`, unless the game was cancelled.'),
    competitionId: z.string().nullable(),
    competitionName: z.string().nullable(),
    round: z.int().nullable(),
    matches: z
      .array(fixtureSchema)
      .describe("A published or withdrawn round's matches, or the one that has a result."),
  })
  .meta({ id: 'Happening', description: 'Something public that happened, with current names.' });

type Happening = Answer<z.infer<typeof happeningSchema>>;

/** True for news of a round that has since been taken back, which a reader who comes later is not told. */
function isRetracted({ type, seq, round, matches = [] }: StoredHappening, competition: Competition): boolean {
  if (type === 'round-published' && !matches.some(({ id }) => competition.matches.has(id))) return true;
  return type !== 'round-withdrawn' && seq < (competition.withdrawals.get(round ?? 0) ?? 0);
}

function present({ games, competitions }: Subjects, row: NoticeRow<StoredHappening>): Happening | undefined {
  const { type, at, gameId = null, round = null, matches = [] } = row.body;
  const game = games.get(gameId ?? '');
  const competition = competitions.get(game?.competition ?? row.body.competitionId ?? '');
  if (competition && isRetracted(row.body, competition.roster.competition)) return undefined;
  const text = game
    ? gameHappeningText(row.body, game, competition)
    : competition && competitionHappeningText(row.body, competition);
  if (text === undefined) return undefined;
  return {
    cursor: String(row.position),
    type,
    at,
    text,
    gameId,
    scenarioName: game?.scenarioName ?? null,
    seats: game?.seats ?? [],
    marks: marksAmong(row.marks),
    result: type === 'game-ended' ? (game?.result ?? null) : null,
    competitionId: competition?.id ?? null,
    competitionName: competition?.name ?? null,
    round,
    matches: competition
      ? matches.map(({ id, home, away, bye, game: gameId, result }) => ({
          competitionId: competition.id,
          matchId: id,
          home,
          homeName: competition.roster.label(home),
          away,
          awayName: away === null ? null : competition.roster.label(away),
          bye,
          gameId,
          result,
        }))
      : [],
  };
}

/** Undefined for each that can no longer be seen. */
async function presentAll(
  app: App,
  rows: readonly NoticeRow<StoredHappening>[],
): Promise<(Happening | undefined)[]> {
  const bodies = rows.map(({ body }) => body);
  const subjects = await loadSubjects(app, bodies, null);
  return rows.map((row) => present(subjects, row));
}

const followerOf = memoize((app: App) =>
  noticeFollower<StoredHappening, Happening>(app, (rows) => presentAll(app, rows)),
);

const filterSchema = z.strictObject({
  competition: z
    .string()
    .min(1)
    .optional()
    .describe("A competition's id: its own happenings, and its games'."),
  player: z.string().min(1).optional().describe("A player's id, or `me`: those in which they take part."),
  scenario: z
    .string()
    .min(1)
    .optional()
    .describe("A scenario's id: its games, and competitions that play it."),
  types: z.array(typeSchema).min(1).max(20).optional().describe('Only these types.'),
  exclude: excludeSchema,
});

const input = filterSchema.extend({
  after: afterSchema,
  last: z
    .int()
    .min(0)
    .max(100)
    .optional()
    .describe('With no `after`, start with this many of the latest. The default is none.'),
});

/** A filter that names nothing is refused, since its stream would stay silent for ever. */
async function filterOf({ app, caller }: Call, asked: z.infer<typeof filterSchema>): Promise<NoticeFilter> {
  const { competition, scenario, types, exclude } = asked;
  const { player } = viewerAndPlayer(caller, asked.player);
  if (player && !(await findPlayer(app.database.prisma, player))) throw notFound('player');
  if (competition) await app.competitions.load(competition);
  if (scenario) await storedScenario(app, scenario);
  return { types, exclude, tags: [competition, player, scenario].filter((id) => id !== undefined) };
}

/** The position just before the latest `last` happenings. */
async function positionBefore(app: App, filter: NoticeFilter, head: number, last: number): Promise<number> {
  if (last === 0) return head;
  const range = { audience: PUBLIC, upTo: head, newestFirst: true, ...filter };
  const oldest = (await readNotices(app.database.prisma, range, last)).at(-1);
  return oldest ? oldest.position - 1 : head;
}

export const feed = subscription({
  name: 'feed',
  tag: 'Notices',
  summary: 'Follow what happens in public: games, rounds and results',
  description: `Each happening comes once and in order, from any instance. It starts from now, unless \`after\` or \`last\` is given. Happenings are kept for ${DAYS_KEPT} days. Filters narrow each other.`,
  access: 'anyone',
  route: { method: 'GET', path: '/v1/feed' },
  input,
  output: happeningSchema,
  resumable: 'cursor',
  async open(call, asked, signal) {
    const { app } = call;
    const filter = await filterOf(call, asked);
    const numbered = await numbererOf(app.database)(PUBLIC);
    const { head } = numbered;
    const after =
      asked.after === undefined
        ? await positionBefore(app, filter, head, asked.last ?? 0)
        : positionOf(asked.after, numbered);
    return followerOf(app)({ audience: PUBLIC, after, head, filter }, signal);
  },
});

export const happenings = query({
  name: 'happenings',
  tag: 'Notices',
  summary: 'List what has happened in public, newest first',
  description:
    'It has the items of the feed, with current names, less those that have since been hidden or withdrawn.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/happenings' },
  input: filterSchema.extend({
    after: cursorSchema.optional().describe('The `next` of the page before.'),
    limit: limitSchema,
  }),
  output: pageSchema('HappeningPage', happeningSchema, z.string()),
  cost: 50,
  async run(call, { after, limit, ...asked }) {
    const { app } = call;
    const filter = await filterOf(call, asked);
    const numbered = await numbererOf(app.database)(PUBLIC);
    // Going backwards, nothing is missed because older happenings are gone.
    const upTo = after === undefined ? numbered.head : positionOf(after, { ...numbered, expired: 0 }) - 1;
    const { items: rows, next } = await page<NoticeRow<StoredHappening>, string>(
      limit,
      (count) =>
        readNotices(app.database.prisma, { audience: PUBLIC, upTo, newestFirst: true, ...filter }, count),
      ({ position }) => String(position),
    );
    return { items: (await presentAll(app, rows)).filter((each) => each !== undefined), next };
  },
});
