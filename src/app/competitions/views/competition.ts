import { z } from 'zod';
import { publishedRounds, type Competition } from '../../../competitions/competition.ts';
import { bracket } from '../../../competitions/pairing/knockout.ts';
import { roundsInTable } from '../../../competitions/pairing/round-robin.ts';
import { formatSchema, settingsSchema } from '../../../competitions/settings.ts';
import { scenarioSchema } from '../../../rulesets/scenarios.ts';
import { readCompetitionName } from '../../../store/competition-names.ts';
import type { App } from '../../app.ts';
import { timeSchema } from '../../operations/operation.ts';
import { playerRefSchema } from '../../players/names.ts';
import { playableOf } from '../games.ts';
import { entrantCount } from '../listing.ts';
import { rosterOf } from '../roster.ts';

const headingFields = {
  id: z.string(),
  name: z.string(),
  format: formatSchema,
  rated: z.boolean(),
  entrantCount: z.int(),
  cutFrom: z.string().nullable().describe('The competition whose standings seeded this one.'),
  createdAt: timeSchema,
};

export const competitionSummarySchema = z
  .strictObject(headingFields)
  .meta({ id: 'CompetitionSummary', description: 'A competition, as a list shows it.' });

export const competitionSchema = z
  .strictObject({
    ...headingFields,
    ...settingsSchema.shape,
    organisers: z.array(playerRefSchema),
    scenario: scenarioSchema.nullable(),
    rulesVersion: z
      .int()
      .nullable()
      .describe('The version of the rules that all its games are played by. Null with no scenario.'),
    currentRound: z.int().nullable().describe('The highest round that is published.'),
    plannedRounds: z
      .int()
      .nullable()
      .describe('`rounds`, or else how many the bracket or the Berger table has.'),
    seq: z.int().describe('Its latest event.'),
  })
  .meta({ id: 'Competition', description: 'A league, a tournament or a ladder.' });

function plannedRounds(competition: Competition): number | null {
  const { format, rounds } = competition.settings;
  if (rounds !== null) return rounds;
  if (format === 'round-robin') return roundsInTable(competition);
  return format === 'knockout' ? bracket(competition).length : null;
}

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
  return {
    id,
    name: await readCompetitionName(app.database.prisma, id),
    ...settings,
    entrantCount: entrantCount(competition),
    cutFrom,
    createdAt,
    organisers: competition.organisers.map((player) => roster.player(player)),
    scenario: playable?.scenario ?? null,
    rulesVersion: playable?.ruleset.version ?? null,
    currentRound: [...publishedRounds(competition).keys()].at(-1) ?? null,
    plannedRounds: plannedRounds(competition),
    seq: head.seq,
  };
}
