import { z } from 'zod';
import type { Adjustment, Competition } from '../../../competitions/competition.ts';
import { adjust } from '../../../competitions/entrants/entry.ts';
import { clubOf, ERASED_REASON, reasonOf, type Texts } from '../../../competitions/entrants/texts.ts';
import { amountSchema, MAX_REASON } from '../../../competitions/settings.ts';
import { readTexts } from '../../../store/competitions/texts.ts';
import type { App } from '../../app.ts';
import { query, timeSchema, type Operation } from '../../operations/operation.ts';
import { pageSchema } from '../../operations/paging.ts';
import { change, competitionIdInput, under } from '../changes/change.ts';
import { pageOf, wholeListInput } from '../cursor.ts';
import { standingsCsv } from '../files/exports.ts';
import { live } from './live.ts';
import { entrantRefSchema, rosterOf, type Roster } from '../players/roster.ts';
import { tableOf } from '../table.ts';
import { entrantStatusSchema } from '../views/entrant.ts';

const standingSchema = z
  .strictObject({
    group: z.int().nullable().describe('From 1. Null without groups.'),
    rank: z
      .int()
      .describe('Within the group, if there is one. Shared by entrants who are level on everything.'),
    entrant: entrantRefSchema,
    club: z.string().nullable(),
    status: entrantStatusSchema,
    points: z.number().describe('Adjustments included. In a ladder, the best score.'),
    adjustment: z.number().describe('The part of `points` that came from penalties and bonuses.'),
    bestScore: z
      .number()
      .nullable()
      .describe('In a ladder, without adjustments. Null until an attempt has a score.'),
    played: z.int().describe('Forfeits count, and byes do not. In a ladder, the attempts used.'),
    won: z.int(),
    drawn: z.int(),
    lost: z.int(),
    byes: z.int(),
    for: z.number(),
    against: z.number(),
    tieBreaks: z
      .record(z.string(), z.number())
      .describe("The value of each of the competition's tie-breaks, by name."),
  })
  .meta({ id: 'Standing', description: 'One line of the table.' });

const standingsSchema = pageSchema('Standings', standingSchema, z.string());

async function presentStandings(
  app: Pick<App, 'database'>,
  competition: Competition,
): Promise<z.infer<typeof standingsSchema>> {
  const table = tableOf(competition);
  const roster = await rosterOf(app, competition);
  const texts = await readTexts(app.database.prisma, competition.id);
  const items = table.map(({ rank, entrant, ...figures }) => ({
    rank,
    entrant: roster.entrant(entrant.id),
    club: clubOf(entrant, texts),
    status: entrant.status,
    ...figures,
  }));
  return { items, next: null };
}

const getStandings = query({
  name: 'standings',
  tag: 'Standings',
  summary: 'Get the standings',
  description:
    'All on one page, and group by group if there are groups. `Accept: text/csv` gives a spreadsheet.',
  access: 'anyone',
  route: under('GET', '/standings', { alternatives: [standingsCsv] }),
  input: z.strictObject(competitionIdInput),
  output: standingsSchema,
  cost: 50,
  run: async ({ app }, { competitionId }) =>
    presentStandings(app, await app.competitions.load(competitionId)),
});

const liveStandings = live({
  name: 'liveStandings',
  tag: 'Standings',
  summary: 'Follow the standings',
  description: 'Sent at once, and again whenever they change.',
  path: '/standings/stream',
  output: standingsSchema,
  cost: 50,
  present: presentStandings,
});

const adjustmentSchema = z
  .strictObject({
    seq: z.int(),
    at: timeSchema,
    entrant: entrantRefSchema,
    points: z.number(),
    reason: z.string().describe(`Once the entrant's name is erased, it is "${ERASED_REASON}".`),
  })
  .meta({ id: 'Adjustment', description: 'A penalty or a bonus. `seq` is its event in the history.' });

function viewAdjustment(
  roster: Roster,
  texts: Texts,
  adjustment: Adjustment,
): z.infer<typeof adjustmentSchema> {
  return { ...adjustment, entrant: roster.entrant(adjustment.entrant), reason: reasonOf(adjustment, texts) };
}

const adjustPoints = change({
  name: 'adjustPoints',
  tag: 'Standings',
  summary: 'Give a penalty or a bonus',
  description: 'It is left out of tie-breaks. To undo one, give its opposite.',
  by: 'organiser',
  route: under('POST', '/adjustments', { status: 201 }),
  input: z.strictObject({
    ...competitionIdInput,
    entrant: z.string(),
    points: amountSchema.describe('Negative for a penalty.'),
    reason: z
      .string()
      .max(MAX_REASON)
      .refine((reason) => reason.trim() !== '', 'must not be blank')
      .describe("Public. It is erased with this entrant's name, so name nobody else in it."),
  }),
  output: adjustmentSchema,
  decide: (actor, { entrant, points, reason }) =>
    adjust(actor.id, actor.entrantAt(['entrant'], entrant), points, reason),
  async present({ app, competition }) {
    const latest = competition.adjustments.at(-1);
    if (!latest) throw new Error('No adjustment was made.');
    const texts = await readTexts(app.database.prisma, competition.id);
    return viewAdjustment(await rosterOf(app, competition), texts, latest);
  },
});

const adjustments = query({
  name: 'adjustments',
  tag: 'Standings',
  summary: 'List the penalties and bonuses',
  description: 'Oldest first.',
  access: 'anyone',
  route: under('GET', '/adjustments'),
  input: z.strictObject({ ...competitionIdInput, ...wholeListInput }),
  output: pageSchema('AdjustmentPage', adjustmentSchema, z.string()),
  cost: 10,
  async run({ app }, { competitionId, ...paging }) {
    const competition = await app.competitions.load(competitionId);
    const roster = await rosterOf(app, competition);
    const texts = await readTexts(app.database.prisma, competitionId);
    const all = competition.adjustments.map((each) => viewAdjustment(roster, texts, each));
    return pageOf(all, ({ seq }) => String(seq), paging);
  },
});

export const standingsOperations: readonly Operation[] = [
  getStandings,
  liveStandings,
  adjustPoints,
  adjustments,
];
