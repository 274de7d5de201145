import { z } from 'zod';
import type { Change, Import } from '../../../competitions/files/import.ts';
import type { ResultsFile } from '../../../competitions/files/rows.ts';
import { outcomeSchema, scoresSchema, type Scoreline } from '../../../competitions/outcome.ts';
import { entrantRefSchema, type Roster } from '../roster.ts';
import { fixtureFields, viewFixture } from '../views/match.ts';

const ADDED_SHOWN = 200;

const scorelineSchema = z
  .strictObject({ outcome: outcomeSchema, scores: scoresSchema.nullable() })
  .meta({ id: 'ImportedResult', description: 'A result, before or after an import.' });

const changeSchema = z
  .strictObject({
    action: z
      .enum(['added', 'recorded', 'corrected', 'kept', 'missing'])
      .meta({ id: 'ImportAction', description: 'What an import does to a match.' }),
    row: z.int().nullable().describe('Its row in the file. Null for one that is missing.'),
    match: z
      .strictObject(fixtureFields)
      .meta({ id: 'ImportedMatch', description: 'The match that a row stands for.' }),
    before: scorelineSchema.nullable(),
    after: scorelineSchema.nullable(),
  })
  .meta({ id: 'ImportChange', description: 'One difference between a file and the competition.' });

const guestSchema = z
  .strictObject({
    id: z.string(),
    name: z.string(),
    closeTo: z.string().nullable().describe('Another name that this may be a slip for.'),
  })
  .meta({ id: 'NewGuest', description: 'A name in a file that no entrant had.' });

const adjustmentSchema = z
  .strictObject({ row: z.int(), entrant: entrantRefSchema, points: z.number(), reason: z.string() })
  .meta({ id: 'ImportedAdjustment', description: 'A penalty or a bonus in a file.' });

export const importReportSchema = z
  .strictObject({
    dryRun: z.boolean(),
    rows: z.int(),
    added: z.int().describe('Rows that are new matches.'),
    recorded: z.int().describe('Rows that give a known match its first result.'),
    corrected: z.int().describe('Rows that change a known match.'),
    unchanged: z.int(),
    kept: z
      .int()
      .describe(
        'Rows that are blank or as they were, whose match has since had a result from elsewhere. That result stays.',
      ),
    missing: z.int().describe('Matches from earlier files that this one lacks. They stay.'),
    guests: z.array(guestSchema).describe('The new names.'),
    adjustments: z.array(adjustmentSchema).describe('The new penalties and bonuses.'),
    ignoredColumns: z.array(z.string()),
    changes: z
      .array(changeSchema)
      .describe(`All but the unchanged rows. Only the first ${ADDED_SHOWN} that are added are listed.`),
  })
  .meta({ id: 'ImportReport', description: 'What a results file did, or in a dry run would do.' });

export type ImportReport = z.infer<typeof importReportSchema>;

function viewScoreline(scoreline: Scoreline | null): Scoreline | null {
  return scoreline && { outcome: scoreline.outcome, scores: scoreline.scores };
}

export function viewImport(
  known: Roster,
  file: ResultsFile,
  { guests, changes, adjustments }: Import,
  dryRun: boolean,
): ImportReport {
  const roster = known.including(guests);
  const those = (wanted: Change['action']): Change[] => changes.filter(({ action }) => action === wanted);
  const hidden = new Set(those('added').slice(ADDED_SHOWN));
  return {
    dryRun,
    rows: file.rows.length + file.adjustments.length,
    added: those('added').length,
    recorded: those('recorded').length,
    corrected: those('corrected').length,
    unchanged: those('unchanged').length,
    kept: those('kept').length,
    missing: those('missing').length,
    guests: [...guests],
    adjustments: adjustments.map((each) => ({ ...each, entrant: roster.entrant(each.entrant) })),
    ignoredColumns: [...file.ignoredColumns],
    changes: changes.flatMap((change) => {
      const { action, row, match, before, after } = change;
      if (action === 'unchanged' || hidden.has(change)) return [];
      return [
        {
          action,
          row,
          match: viewFixture(roster, match),
          before: viewScoreline(before),
          after: viewScoreline(after),
        },
      ];
    }),
  };
}
