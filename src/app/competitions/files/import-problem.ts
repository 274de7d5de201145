import { z } from 'zod';
import { TOPICS, type Failure, type FileFault } from '../../../competitions/files/file-fault.ts';
import { combined, type ImportOptions } from '../../../competitions/files/options.ts';
import { fault, type Fault } from '../../../validation/faults.ts';
import { Problem, tooLarge } from '../../operations/problem.ts';
import { optionsSchema, queryOf } from './import-options.ts';
import { layoutSchema, rowSchema } from './import-view.ts';

const MOST_LISTED = 100;

const readingSchema = z
  .strictObject({ row: z.int(), sheet: z.string().optional(), text: z.string() })
  .meta({ id: 'RowReading', description: 'A row in words, as one answer would have it.' });

const answerSchema = z
  .strictObject({
    label: z.string(),
    query: z
      .string()
      .describe("The whole query to send the file again with: this request's, and the answer."),
    options: optionsSchema,
    readings: z.array(readingSchema).describe('The first of the rows in question.'),
  })
  .meta({ id: 'ImportAnswer', description: 'One way to read a file that has several.' });

/** What the problem from an import may carry. */
export const importProblemFields = {
  question: z
    .enum(TOPICS)
    .optional()
    .describe('From an import: the file has more than one reading, and this is in doubt.'),
  rows: z.array(z.int()).optional().describe('With `question`: the first rows that raise it.'),
  answers: z.array(answerSchema).optional().describe('With `question`: the readings to choose from.'),
  doubles: z
    .array(rowSchema)
    .optional()
    .describe('With the question `doubles`: the match that each row may be.'),
  ...layoutSchema.partial().shape,
};

function sentenceOf({ row, sheet, column, cause }: FileFault): string {
  if (row === null) return cause;
  const place = `${sheet === undefined ? 'Row' : `Sheet "${sheet}", row`} ${row}`;
  return `${place}${column === null ? '' : `, column "${column}"`}: ${cause}`;
}

/** A problem's `errors` and `detail`, for some faults in a file. */
export function described(faults: readonly FileFault[]): { errors: Fault[]; detail: string } {
  const errors = faults.slice(0, MOST_LISTED).map((each) => {
    const path = each.row === null ? [] : ['rows', each.row, ...(each.column === null ? [] : [each.column])];
    return fault(path, sentenceOf(each));
  });
  const more = errors.length > 1 ? ` (and ${errors.length - 1} more in errors)` : '';
  return { errors, detail: `${errors[0]?.detail}${more}` };
}

export function fileProblem(
  { faults, question }: Failure,
  { dryRun, ...given }: ImportOptions & { dryRun?: boolean | undefined },
  fields: object,
): Problem {
  const { errors, detail } = described(faults);
  if (faults[0]?.tooLarge) return tooLarge(detail);
  const asked = question && {
    question: question.topic,
    rows: faults.slice(0, MOST_LISTED).flatMap(({ row }) => row ?? []),
    answers: question.answers.map(({ label, options: more, readings = [] }) => {
      const options = combined(given, more);
      return { label, query: queryOf({ ...options, dryRun }), options, readings };
    }),
  };
  return new Problem('invalid', 'invalid-request', detail, { errors, ...asked, ...fields });
}
