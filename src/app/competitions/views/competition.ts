import { z } from 'zod';
import { isDeletable } from '../../../competitions/archive.ts';
import { hasResults, publishedRounds, type Competition } from '../../../competitions/competition.ts';
import { entryClosed } from '../../../competitions/entrants/entry.ts';
import { isFull, placesLeft } from '../../../competitions/entrants/places.ts';
import { NEXT_ACTIONS, nextStep } from '../../../competitions/rounds/next-step.ts';
import { isLastRoundPublished, plannedRounds } from '../../../competitions/rounds/planned.ts';
import { roundsWithGames } from '../../../competitions/rounds/schedule.ts';
import { formatSchema, settingsSchema } from '../../../competitions/settings.ts';
import { differencesSchema } from '../../../engine/game/house-rules.ts';
import { houseRulesOf } from '../../../engine/game/ruleset.ts';
import { scenarioSchema } from '../../../rulesets/scenarios.ts';
import { readCompetitionName, readDescription } from '../../../store/competitions/names.ts';
import { memoize } from '../../../memoize.ts';
import type { App } from '../../app.ts';
import { timeSchema } from '../../operations/operation.ts';
import { playerRefSchema } from '../../players/names.ts';
import { sourceFields, sourcesOf } from '../../scenarios/source.ts';
import { cutWarnings } from '../cut-warning.ts';
import { houseRulesIn } from '../games/house-rules.ts';
import { playableOf } from '../games/sync.ts';
import { entrantCount } from '../changes/listing.ts';
import { rosterOf } from '../players/roster.ts';

const headingFields = {
  id: z.string(),
  name: z.string(),
  format: formatSchema,
  rated: z.boolean(),
  archived: z.boolean(),
  entrantCount: z
    .int()
    .describe('How many are playing: not those who have dropped, wait or are only invited.'),
  cutFrom: z.string().nullable().describe('The competition whose standings seeded this one.'),
  createdAt: timeSchema,
  ...sourceFields,
};

export const competitionSummarySchema = z
  .strictObject(headingFields)
  .meta({ id: 'CompetitionSummary', description: 'A competition, as a list shows it.' });

const entryStatusSchema = z.enum(['open', 'waiting-list', 'invitation', 'last-round', 'closed']).meta({
  id: 'EntryStatus',
  description:
    'What comes of entering now. `open`: a place. `waiting-list`: every place is taken. `invitation`: only an organiser can enter or invite anyone. `last-round`: the last planned round is published, so a newcomer has none to play unless more are added. `closed`: every entry is refused.',
});

const scheduledRoundSchema = z
  .strictObject({
    number: z.int(),
    date: z.string().nullable().describe('As 2026-03-14.'),
    scenarioName: z.string().nullable().describe("Null if it is played on the competition's scenario."),
    ...sourceFields,
    houseRules: differencesSchema.describe(
      "Those that it is played by: its own scenario's, or else the competition's.",
    ),
  })
  .meta({ id: 'ScheduledRound', description: 'A round that has a date, or a scenario of its own.' });

const nextStepSchema = z
  .strictObject({
    action: z.enum(NEXT_ACTIONS).meta({
      id: 'NextAction',
      description:
        '`pair-by-hand`: every pairing of a Swiss has a rematch or a second bye. `pair-again` and `discard-draft`: the draft is stale. `settle-dropouts`: someone has dropped out of an open match. More may be added.',
    }),
    round: z.int().describe('The round that has a draft, or else the next one to pair.'),
    matchCount: z.int().describe('How many disputes, dropouts or results the action is about.'),
    canPair: z.boolean().describe('Whether `round` can be paired now, even if results are still to come.'),
  })
  .meta({ id: 'NextStep', description: 'What an organiser should do next.' });

const warningSchema = z
  .strictObject({
    code: z.enum(['cut-outdated']).meta({
      id: 'CompetitionWarningCode',
      description:
        '`cut-outdated`: someone in a knockout no longer qualifies by the standings that it was cut from.',
    }),
    detail: z.string(),
  })
  .meta({
    id: 'CompetitionWarning',
    description: 'Something for an organiser to look at. It stops nothing.',
  });

export const competitionSchema = z
  .strictObject({
    ...headingFields,
    description: z.string().nullable().describe('Plain text.'),
    ...settingsSchema.shape,
    maxEntrants: settingsSchema.shape.maxEntrants.unwrap().describe('Null for no cap on entries.'),
    groups: settingsSchema.shape.groups
      .unwrap()
      .describe('How many groups a round robin has. Null for none.'),
    headToHead: settingsSchema.shape.headToHead.unwrap(),
    margins: settingsSchema.shape.margins.unwrap(),
    forfeitPoints: settingsSchema.shape.forfeitPoints.unwrap(),
    tieBreakRules: settingsSchema.shape.tieBreakRules.unwrap(),
    maxRequestedByes: settingsSchema.shape.maxRequestedByes
      .unwrap()
      .describe('Null for no limit on requested byes.'),
    deletable: z.boolean().describe('False once any result is recorded or reported.'),
    entryStatus: entryStatusSchema,
    placesLeft: z.int().nullable().describe('Null with no `maxEntrants`.'),
    schedule: z.array(scheduledRoundSchema),
    roundsWithGames: z.array(z.int()).describe('The rounds whose scenario can no longer change.'),
    hasResults: z.boolean().describe('Once it has, `rated` can no longer change.'),
    organisers: z.array(playerRefSchema),
    scenario: scenarioSchema.nullable(),
    houseRules: differencesSchema,
    rulesVersion: z
      .int()
      .nullable()
      .describe('The version of the rules that all its games are played by. Null with no scenario.'),
    currentRound: z.int().nullable().describe('The highest round that is published.'),
    plannedRounds: z
      .int()
      .nullable()
      .describe('`rounds`, or else how many the bracket has, or a round robin needs for everyone to meet.'),
    nextStep: nextStepSchema.nullable().describe('Null in a league or a ladder, and in the archive.'),
    warnings: z.array(warningSchema),
    seq: z.int().describe('Its latest event.'),
  })
  .meta({ id: 'Competition', description: 'A league, a tournament or a ladder.' });

function entryStatusOf(competition: Competition): z.infer<typeof entryStatusSchema> {
  if (competition.status === 'archived' || entryClosed(competition)) return 'closed';
  if (isLastRoundPublished(competition)) return 'last-round';
  if (competition.settings.entry === 'invitation') return 'invitation';
  return isFull(competition) ? 'waiting-list' : 'open';
}

const progressOf = memoize((competition: Competition) => ({
  entryStatus: entryStatusOf(competition),
  plannedRounds: plannedRounds(competition),
  nextStep: competition.status === 'open' ? nextStep(competition) : null,
}));

const scheduleOf = memoize((competition: Competition) =>
  [...competition.schedule]
    .sort(([a], [b]) => a - b)
    .map(([number, { date, scenario }]) => ({
      number,
      date,
      scenarioName: scenario === null ? null : scenarioSchema.parse(scenario).name,
      houseRules: houseRulesIn(competition, number),
    })),
);

export async function presentCompetition({
  app,
  competition,
}: {
  app: App;
  competition: Competition;
}): Promise<z.infer<typeof competitionSchema>> {
  const { id, settings, cutFrom, createdAt, head } = competition;
  const roster = await rosterOf(app, competition);
  const playable = playableOf(competition);
  const sourceOf = await sourcesOf(app, [id]);
  return {
    id,
    name: await readCompetitionName(app.database.prisma, id),
    description: await readDescription(app.database.prisma, id),
    ...settings,
    maxEntrants: settings.maxEntrants ?? null,
    groups: settings.groups ?? null,
    headToHead: settings.headToHead ?? 'all-met',
    margins: settings.margins ?? [],
    forfeitPoints: settings.forfeitPoints ?? 'loss',
    tieBreakRules: settings.tieBreakRules ?? 'fide-2023',
    maxRequestedByes: settings.maxRequestedByes ?? null,
    archived: competition.status === 'archived',
    deletable: isDeletable(competition),
    placesLeft: placesLeft(competition),
    schedule: scheduleOf(competition).map((round) => ({ ...round, ...sourceOf(id, round.number) })),
    roundsWithGames: roundsWithGames(competition),
    hasResults: hasResults(competition),
    entrantCount: entrantCount(competition),
    cutFrom,
    createdAt,
    organisers: competition.organisers.map((player) => roster.player(player)),
    scenario: playable?.scenario ?? null,
    houseRules: playable ? houseRulesOf(playable) : [],
    ...sourceOf(id),
    rulesVersion: playable?.ruleset.version ?? null,
    currentRound: [...publishedRounds(competition).keys()].at(-1) ?? null,
    ...progressOf(competition),
    warnings: (await cutWarnings(app, competition)).map((detail) => ({ code: 'cut-outdated', detail })),
    seq: head.seq,
  };
}
