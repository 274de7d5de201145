import { z } from 'zod';
import { renamedGuests } from '../../../competitions/files/import/mended-names.ts';
import type { Import } from '../../../competitions/files/import/plan.ts';
import type { Change } from '../../../competitions/files/import/planner.ts';
import type { Reading } from '../../../competitions/files/read.ts';
import type { ResultsFile } from '../../../competitions/files/rows/read.ts';
import { outcomeSchema, scoresSchema, type Scoreline } from '../../../competitions/matches/outcome.ts';
import { entrantRefSchema, type Roster } from '../players/roster.ts';
import { fixtureFields, viewFixture } from '../views/match.ts';
import { columnsSchema, optionsSchema } from './import-options.ts';

const ADDED_SHOWN = 200;
const FIRST_ROWS = 5;

const columnSchema = z
  .strictObject({
    ref: z
      .string()
      .describe('What to call it in `columns`: its heading, or its position if that is blank or repeated.'),
    heading: z.string(),
    example: z.string().describe('Its first value.'),
  })
  .meta({ id: 'FileColumn', description: 'A column of a results file.' });

export const layoutSchema = z.strictObject({
  headings: z.array(z.string()).describe("All the file's headings."),
  allColumns: z.array(columnSchema),
  columns: columnsSchema,
  ignoredColumns: z.array(z.string()),
  sheet: z.string().nullable().describe('The sheet of a workbook that was read, or the first of them.'),
  sheets: z.array(z.string()).describe("All of a workbook's sheets that can be seen."),
  options: optionsSchema.describe(
    'Those that were given, with those that the competition remembers for this layout.',
  ),
});

type LayoutView = z.infer<typeof layoutSchema>;

export function viewLayout({ layout, workbook, options }: Reading): LayoutView {
  const allColumns = [...(layout?.allColumns ?? [])];
  return {
    headings: [...new Set(allColumns.map(({ heading }) => heading))].filter(Boolean),
    allColumns,
    columns: layout?.columns ?? {},
    ignoredColumns: [...(layout?.ignoredColumns ?? [])],
    sheet: workbook?.sheet ?? null,
    sheets: [...(workbook?.sheets ?? [])],
    options,
  };
}

const fixtureSchema = z
  .strictObject(fixtureFields)
  .meta({ id: 'ImportedMatch', description: 'The match that a row stands for.' });

const scorelineSchema = z
  .strictObject({ outcome: outcomeSchema, scores: scoresSchema.nullable() })
  .meta({ id: 'ImportedResult', description: 'A result, before or after an import.' });

const changeSchema = z
  .strictObject({
    action: z
      .enum(['added', 'recorded', 'corrected', 'kept', 'missing'])
      .meta({ id: 'ImportAction', description: 'What an import does to a match.' }),
    row: z.int().nullable().describe('Its row in the file. Null for one that is missing.'),
    match: fixtureSchema,
    before: scorelineSchema.nullable(),
    after: scorelineSchema.nullable(),
  })
  .meta({ id: 'ImportChange', description: 'One difference between a file and the competition.' });

export const rowSchema = z
  .strictObject({ row: z.int(), match: fixtureSchema, result: scorelineSchema.nullable() })
  .meta({ id: 'ImportRow', description: 'A row of a file, with a match and its result.' });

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

const skippedSchema = z
  .strictObject({ row: z.int(), sheet: z.string().optional(), cause: z.string() })
  .meta({ id: 'SkippedRow', description: 'A row that is no match, such as one against `TBD`.' });

const mendedSchema = z
  .strictObject({
    entrant: entrantRefSchema.describe('As they were called before the import.'),
    name: z.string(),
    renames: z.boolean().describe('True for a guest, who takes the new name.'),
  })
  .meta({
    id: 'MendedName',
    description: 'A new name in a file that is taken for an entrant who was here already.',
  });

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
    missing: z
      .int()
      .describe('Matches from earlier files that this one lacks. They stay, unless `removeMissing`.'),
    removed: z.int().describe('The missing matches that `removeMissing` takes out.'),
    doubles: z
      .array(rowSchema)
      .describe(
        'Rows that are probably matches already here, each with that match as it stood. `replace` has said whether they are.',
      ),
    removedGuests: z
      .array(entrantRefSchema)
      .describe('Guests whom the file leaves with no record. They are taken out.'),
    mendedNames: z.array(mendedSchema),
    skipped: z.array(skippedSchema).describe('The rows that were left out, each with the reason.'),
    firstRows: z.array(rowSchema).describe(`The first ${FIRST_ROWS} matches, as they are read.`),
    yearless: z.int().describe('Rows whose date has no year. They are left undated, unless `year` is given.'),
    undated: z.int().describe('All the rows that are left with no date, for that reason or another.'),
    guests: z.array(guestSchema).describe('The new names.'),
    adjustments: z.array(adjustmentSchema).describe('The new penalties and bonuses.'),
    ...layoutSchema.shape,
    changes: z
      .array(changeSchema)
      .describe(`All but the unchanged rows. Only the first ${ADDED_SHOWN} that are added are listed.`),
  })
  .meta({ id: 'ImportReport', description: 'What a results file did, or in a dry run would do.' });

export type ImportReport = z.infer<typeof importReportSchema>;

function viewScoreline(scoreline: Scoreline | null): Scoreline | null {
  return scoreline && { outcome: scoreline.outcome, scores: scoreline.scores };
}

export function viewDoubles(roster: Roster, doubles: Import['doubles']): ImportReport['doubles'] {
  return [...doubles].map(([{ row }, match]) => ({
    row,
    match: viewFixture(roster, match),
    result: viewScoreline(match.result),
  }));
}

export function viewImport(
  known: Roster,
  reading: Reading & { readonly value: ResultsFile },
  { guests, mended, changes, adjustments, doubles, removedGuests, roundNames }: Import,
  dryRun: boolean,
): ImportReport {
  const file = reading.value;
  const roster = known.including([...guests, ...renamedGuests(mended)]);
  const viewPlanned = (match: Change['match']): z.infer<typeof fixtureSchema> => {
    const fixture = viewFixture(roster, match);
    return { ...fixture, roundName: roundNames.get(match.round ?? 0) ?? fixture.roundName };
  };
  const counts = { added: 0, recorded: 0, corrected: 0, unchanged: 0, kept: 0, missing: 0 };
  const shown: ImportReport['changes'] = [];
  for (const { action, row, match, before, after } of changes) {
    counts[action]++;
    if (action === 'unchanged' || (action === 'added' && counts.added > ADDED_SHOWN)) continue;
    shown.push({
      action,
      row,
      match: viewPlanned(match),
      before: viewScoreline(before),
      after: viewScoreline(after),
    });
  }
  return {
    dryRun,
    rows: file.rows.length + file.adjustments.length,
    ...counts,
    guests: [...guests],
    adjustments: adjustments.map(({ row, entrant, points, reason }) => ({
      row,
      entrant: roster.entrant(entrant),
      points,
      reason,
    })),
    removed: reading.options.removeMissing ? counts.missing : 0,
    doubles: viewDoubles(known, doubles),
    mendedNames: mended.map((each) => ({ ...each, entrant: known.entrant(each.entrant) })),
    skipped: [...file.skipped],
    removedGuests: removedGuests.map((id) => roster.entrant(id)),
    firstRows: changes
      .slice(0, FIRST_ROWS)
      .flatMap(({ row, match, after }) =>
        row === null ? [] : [{ row, match: viewPlanned(match), result: viewScoreline(after) }],
      ),
    yearless: file.yearless,
    undated: file.rows.filter(({ date }) => date === null).length,
    ...viewLayout(reading),
    changes: shown,
  };
}
