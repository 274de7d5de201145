import { z } from 'zod';
import { BOT_NAMES } from '../../engine/game/events.ts';
import type { ResultsRow } from '../../store/games/statistics.ts';
import { sourceFields } from '../scenarios/source.ts';

const MOST_GROUPS = 100;

const tallyFields = { played: z.int(), won: z.int(), drawn: z.int(), lost: z.int() };

const tallySchema = z
  .strictObject(tallyFields)
  .meta({ id: 'ResultTally', description: 'How some games ended for a player.' });

const sideSchema = z
  .strictObject({ ruleset: z.string(), side: z.string(), ...tallyFields })
  .meta({ id: 'SideResults', description: "A player's results as one side." });

const scenarioSchema = z
  .strictObject({
    ruleset: z.string(),
    scenarioId: sourceFields.scenarioId,
    scenarioVersion: sourceFields.scenarioVersion,
    scenarioName: z.string(),
    ...tallyFields,
    bySide: z.array(sideSchema),
  })
  .meta({
    id: 'ScenarioResults',
    description:
      "A player's results in one version of a scenario. Those that were sent whole are grouped by name.",
  });

const opponentSchema = z
  .strictObject({
    opponent: z.enum(['person', ...BOT_NAMES, 'solo']).meta({
      id: 'OpponentKind',
      description: 'Another person, one of the bots, or the cards of a solo game.',
    }),
    ...tallyFields,
  })
  .meta({ id: 'OpponentResults', description: "A player's results against one kind of opponent." });

export const resultFields = {
  total: tallySchema,
  byScenario: z.array(scenarioSchema).describe(`The most played first, up to ${MOST_GROUPS}.`),
  bySide: z
    .array(sideSchema)
    .describe(`Across scenarios, by the side's id. The most played first, up to ${MOST_GROUPS}.`),
  byOpponent: z.array(opponentSchema).describe('The most played first.'),
};

type Tally = z.infer<typeof tallySchema>;

function tallyOf(rows: readonly ResultsRow[]): Tally {
  const total = (outcome: 'won' | 'drawn' | 'lost'): number =>
    rows.reduce((sum, row) => sum + row[outcome], 0);
  const [won, drawn, lost] = [total('won'), total('drawn'), total('lost')];
  return { played: won + drawn + lost, won, drawn, lost };
}

/** The rows that have the same heading, with their tally. */
function grouped<Heading extends object>(
  rows: readonly ResultsRow[],
  headingOf: (row: ResultsRow) => Heading,
): { summary: Heading & Tally; rows: ResultsRow[] }[] {
  const groups = new Map<string, { heading: Heading; rows: ResultsRow[] }>();
  for (const row of rows) {
    const heading = headingOf(row);
    const key = JSON.stringify(heading);
    const group = groups.get(key) ?? { heading, rows: [] };
    group.rows.push(row);
    groups.set(key, group);
  }
  return [...groups.values()]
    .map((group) => ({ summary: { ...group.heading, ...tallyOf(group.rows) }, rows: group.rows }))
    .sort((a, b) => b.summary.played - a.summary.played)
    .slice(0, MOST_GROUPS);
}

function bySide(rows: readonly ResultsRow[]): z.infer<typeof sideSchema>[] {
  return grouped(rows, ({ ruleset, side }) => ({ ruleset, side })).map(({ summary }) => summary);
}

export function presentResults(rows: readonly ResultsRow[]): z.infer<z.ZodObject<typeof resultFields>> {
  const scenarios = grouped(rows, ({ ruleset, scenarioId, scenarioVersion, scenarioName }) => ({
    ruleset,
    scenarioId,
    scenarioVersion,
    scenarioName,
  }));
  return {
    total: tallyOf(rows),
    byScenario: scenarios.map((group) => ({ ...group.summary, bySide: bySide(group.rows) })),
    bySide: bySide(rows),
    byOpponent: grouped(rows, ({ opponent }) => ({ opponent })).map(({ summary }) => summary),
  };
}
