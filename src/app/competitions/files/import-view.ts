import { z } from 'zod';
import type { Field } from '../../../competitions/files/headings.ts';
import type { Change, Import, ImportChoices } from '../../../competitions/files/import.ts';
import type { Reading, ResultsFile } from '../../../competitions/files/rows.ts';
import { outcomeSchema, scoresSchema, type Scoreline } from '../../../competitions/matches/outcome.ts';
import { entrantRefSchema, type Roster } from '../players/roster.ts';
import { fixtureFields, viewFixture } from '../views/match.ts';

const ADDED_SHOWN = 200;
const FIRST_ROWS = 5;

const heading = (holds: string): z.ZodOptional<z.ZodString> => z.string().optional().describe(holds);

export const columnsSchema = z
  .strictObject({
    home: heading('The first side.'),
    away: heading('The second side.'),
    winner: heading("The winner's name."),
    loser: heading("The loser's name. With `winner`, it takes the place of `home` and `away`."),
    result: heading('A score such as 2-1, or H, D or A.'),
    homeScore: heading("The first side's score, or the winner's."),
    awayScore: heading("The second side's score, or the loser's."),
    outcome: heading('An outcome that overrules the score.'),
    round: heading("The round's number or name."),
    roundName: heading("The round's name, beside its number."),
    date: heading('The day of the match.'),
    id: heading('What the row is known by.'),
    points: heading('A penalty or a bonus.'),
    reason: heading('The reason for a penalty or a bonus.'),
  } satisfies Record<Field, unknown>)
  .meta({ id: 'ImportColumns', description: 'The heading of the column that holds each thing.' });

export const layoutSchema = z.strictObject({
  headings: z.array(z.string()).describe("All the file's headings."),
  columns: columnsSchema,
  ignoredColumns: z.array(z.string()),
  sheet: z.string().nullable().describe('The sheet of a workbook that was read.'),
  sheets: z.array(z.string()).describe("All of a workbook's sheets."),
});

type LayoutView = z.infer<typeof layoutSchema>;
export type ReadFile = ResultsFile & { readonly layout: LayoutView };

export function viewLayout({ layout, workbook }: Reading): LayoutView {
  return {
    headings: [...(layout?.headings ?? [])],
    columns: layout?.columns ?? {},
    ignoredColumns: [...(layout?.ignoredColumns ?? [])],
    sheet: workbook?.sheet ?? null,
    sheets: [...(workbook?.sheets ?? [])],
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

const rowSchema = z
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
        'Rows that are probably matches already here, each with that match as it stood. Without `replace`, both count.',
      ),
    removedGuests: z
      .array(entrantRefSchema)
      .describe('Guests whom `replace` or `removeMissing` leaves with no record. They are taken out.'),
    firstRows: z.array(rowSchema).describe(`The first ${FIRST_ROWS} matches, as they are read.`),
    yearless: z.int().describe('Rows whose date has no year. They are left undated.'),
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

export function viewImport(
  known: Roster,
  file: ReadFile,
  { guests, changes, adjustments, doubles, removedGuests, roundNames }: Import,
  { dryRun = false, removeMissing }: ImportChoices & { dryRun?: boolean | undefined },
): ImportReport {
  const roster = known.including(guests);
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
    adjustments: adjustments.map((each) => ({ ...each, entrant: roster.entrant(each.entrant) })),
    removed: removeMissing ? counts.missing : 0,
    doubles: [...doubles].map(([{ row }, match]) => ({
      row,
      match: viewFixture(roster, match),
      result: viewScoreline(match.result),
    })),
    removedGuests: removedGuests.map((id) => roster.entrant(id)),
    firstRows: changes
      .slice(0, FIRST_ROWS)
      .flatMap(({ row, match, after }) =>
        row === null ? [] : [{ row, match: viewPlanned(match), result: viewScoreline(after) }],
      ),
    yearless: file.yearless,
    ...file.layout,
    changes: shown,
  };
}
