import { z } from 'zod';
import type { Field } from '../../../competitions/files/columns/headings.ts';
import { DATE_ORDERS, SCORE_ORDERS, type ImportOptions } from '../../../competitions/files/options.ts';
import { isEncoding } from '../../../text/decode.ts';

const column = (holds: string): z.ZodOptional<z.ZodString> => z.string().optional().describe(holds);
const flag = (means: string): z.ZodOptional<z.ZodBoolean> => z.boolean().optional().describe(means);

export const columnsSchema = z
  .strictObject({
    home: column('The first side.'),
    away: column('The second side.'),
    winner: column("The winner's name."),
    loser: column("The loser's name. With `winner`, it takes the place of `home` and `away`."),
    result: column('A score such as 2-1, or H, D or A.'),
    homeScore: column("The first side's score, or the winner's."),
    awayScore: column("The second side's score, or the loser's."),
    outcome: column('An outcome that overrules the score.'),
    round: column("The round's number or name."),
    group: column('The group, in a round robin that has them.'),
    roundName: column("The round's name, beside its number."),
    date: column('The day of the match.'),
    id: column('What the row is known by.'),
    points: column('A penalty or a bonus.'),
    reason: column('The reason for a penalty or a bonus.'),
  } satisfies Record<Field, unknown>)
  .meta({
    id: 'ImportColumns',
    description: 'The column that holds each thing: its heading, or its position, such as `#3`.',
  });

export const optionFields = {
  columns: columnsSchema
    .optional()
    .describe(
      'Overrules the choice of columns, as in `columns[home]=Attacker`, or `columns[home]=2` for the second. An empty heading means none.',
    ),
  header: flag('Whether the first row of the table is headings.'),
  sheet: z.string().optional().describe("Which of a workbook's sheets to read."),
  allSheets: flag('Reads every sheet that holds results.'),
  encoding: z
    .string()
    .refine(isEncoding, 'must name an encoding, such as "utf-8" or "windows-1252"')
    .optional()
    .describe("The file's text encoding, such as `windows-1252`, when its names come out wrong without it."),
  dateOrder: z
    .enum(DATE_ORDERS)
    .meta({ id: 'DateOrder', description: 'Whether the day or the month comes first in 1/2/2026.' })
    .optional(),
  year: z
    .int()
    .min(1800)
    .max(2200)
    .optional()
    .describe(
      'The year of dates that have none. For a season that runs past December, the year in which it starts.',
    ),
  scoreOrder: z
    .enum(SCORE_ORDERS)
    .meta({
      id: 'ScoreOrder',
      description: 'Whose figure comes first in 2-1. By default, that of the side whose column is first.',
    })
    .optional(),
  thousands: flag('Whether a score such as 1.250 is over a thousand.'),
  trust: z
    .array(z.string().max(200))
    .max(50)
    .optional()
    .describe(
      'Which column counts where two disagree: `Winner>Score`, or `Winner` against any other. An empty one forgets those that are remembered.',
    ),
  mergeMirrored: flag('Whether a row that repeats another from the other side is the same match.'),
  dropCounters: flag('Whether `Red (1)` and `Red (2)` are one entrant.'),
  formerNames: flag(
    'Whether a name that has changed hands stands for the entrant whom it did in earlier files.',
  ),
  replace: flag('With `true`, each row in `doubles` corrects its match. With `false`, both count.'),
  removeMissing: flag('Removes the matches from earlier files that this one lacks.'),
} satisfies Record<keyof ImportOptions, unknown>;

export const optionsSchema = z.strictObject(optionFields).meta({
  id: 'ImportOptions',
  description: 'How a results file is read, in the fields that `importResults` takes.',
});

/** The options as a REST query, without its question mark. */
export function queryOf({
  columns = {},
  trust = [],
  ...rest
}: ImportOptions & { dryRun?: boolean | undefined }): string {
  const pairs = [
    ...Object.entries(columns).map(([field, ref]) => [`columns[${field}]`, ref] as const),
    ...trust.map((each) => ['trust', each] as const),
    ...Object.entries(rest),
  ];
  return pairs
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${encodeURIComponent(value)}`))
    .join('&');
}
