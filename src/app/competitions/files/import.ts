import { z } from 'zod';
import type { Competition } from '../../../competitions/competition.ts';
import { withConsequences } from '../../../competitions/consequences.ts';
import { isRefusal } from '../../../competitions/refusal.ts';
import { DATE_ORDERS } from '../../../competitions/files/dates.ts';
import type { FileFault, Read } from '../../../competitions/files/file-fault.ts';
import { planImport, type Import } from '../../../competitions/files/import.ts';
import { MAX_BYTES } from '../../../competitions/files/sheet.ts';
import { deleteGuestName, saveGuestNames } from '../../../store/competitions/names.ts';
import { isEncoding } from '../../../text/decode.ts';
import { fault } from '../../../validation/faults.ts';
import type { App } from '../../app.ts';
import { fileSchema, mutation, type Call } from '../../operations/operation.ts';
import { Problem, tooLarge } from '../../operations/problem.ts';
import { Actor } from '../changes/actor.ts';
import { competitionIdInput, under } from '../changes/change.ts';
import { commit, problemOf, receiptSchema } from '../changes/commit.ts';
import { rosterOf } from '../players/roster.ts';
import { competitionSize } from '../size.ts';
import {
  columnsSchema,
  importReportSchema,
  viewImport,
  viewLayout,
  type ImportReport,
  type ReadFile,
} from './import-view.ts';
import readFile from './read-file.ts';

const READ_FILE = new URL('read-file', import.meta.url);
/** A smaller file is read in a few milliseconds, and a thread takes far longer to start. */
const THREAD_BYTES = 8 * 1024;
/** For a guess at a file's rows before it is read. */
const SHORT_ROW_BYTES = 10;

const inputSchema = z.strictObject({
  ...competitionIdInput,
  file: fileSchema,
  dryRun: z.boolean().optional().describe('Shows what it would do, and changes nothing.'),
  columns: columnsSchema
    .optional()
    .describe(
      'Overrules the choice of columns, as in `columns[home]=Attacker`. An empty heading means none.',
    ),
  sheet: z
    .string()
    .optional()
    .describe("Which of a workbook's sheets to read. The first with a header, if left out."),
  replace: z.boolean().optional().describe('Each row in `doubles` corrects its match, and adds none.'),
  removeMissing: z
    .boolean()
    .optional()
    .describe('Removes the matches from earlier files that this one lacks.'),
  dateOrder: z
    .enum(DATE_ORDERS)
    .meta({ id: 'DateOrder', description: 'Whether the day or the month comes first in 1/2/2026.' })
    .optional(),
  encoding: z
    .string()
    .refine(isEncoding, 'must name an encoding, such as "utf-8" or "windows-1252"')
    .optional()
    .describe("The file's text encoding, such as `windows-1252`, when its names come out wrong without it."),
});

type Input = z.infer<typeof inputSchema>;

function sentenceOf({ row, column, cause }: FileFault): string {
  return row === null ? cause : `Row ${row}${column === null ? '' : `, column "${column}"`}: ${cause}`;
}

function valueOf<Value>(read: Read<Value>, layout: object = {}): Value {
  if (!read.faults) return read.value;
  const errors = read.faults.slice(0, 100).map((each) => {
    const path = each.row === null ? [] : ['rows', each.row, ...(each.column === null ? [] : [each.column])];
    return fault(path, sentenceOf(each));
  });
  const detail = `${errors[0]?.detail}${errors.length > 1 ? ` (and ${errors.length - 1} more in errors)` : ''}`;
  throw read.faults[0]?.tooLarge
    ? tooLarge(detail)
    : new Problem('invalid', 'invalid-request', detail, {
        errors,
        question: read.faults[0]?.question,
        ...layout,
      });
}

async function read(
  app: Pick<App, 'threads'>,
  { file, columns, dateOrder, encoding, sheet }: Input,
): Promise<ReadFile> {
  if (file.length > MAX_BYTES) throw tooLarge('The limit for a results file is 5 MB.');
  const task = { file, columns, dateOrder, encoding, sheet };
  // A small workbook can unpack to a large one. Like every zip, it starts with a P.
  const quick = file.length < THREAD_BYTES && file[0] !== 'P'.charCodeAt(0);
  const reading = await (quick ? readFile(task) : app.threads.run<typeof readFile>(READ_FILE, task));
  const layout = viewLayout(reading);
  return { ...valueOf(reading, layout), layout };
}

async function plan(
  { app, caller }: Call<'organise'>,
  competition: Competition,
  file: ReadFile,
  input: Input,
): Promise<Import & { report: ImportReport }> {
  const roster = await rosterOf(app, competition);
  const planned = planImport(competition, caller.playerId, file, roster.spellings(), input);
  if (isRefusal(planned)) throw await problemOf(app, competition, planned);
  const whole = valueOf(planned);
  // A preview is refused as the import would be, unless it has doubles to offer that may be the cause.
  if (input.dryRun && (input.replace || whole.doubles.size === 0)) {
    const decision = withConsequences(competition, whole.facts, () => 'preview');
    if (isRefusal(decision)) throw await problemOf(app, competition, decision);
  }
  return { ...whole, report: viewImport(roster, file, whole, input) };
}

export const importResults = mutation({
  name: 'importResults',
  tag: 'Files',
  summary: 'Import a results file',
  description:
    'CSV or `.xlsx`, whole or not at all. The same file twice adds nothing, and a changed result is a correction. Each error has the pointer `/rows/{row}/{column}`.',
  access: 'organise',
  route: under('POST', '/results', { body: 'file', consumes: 'text/csv' }),
  input: inputSchema,
  output: importReportSchema,
  receipt: receiptSchema,
  cost: 100,
  size: async (app, input) => input.file.length / SHORT_ROW_BYTES + (await competitionSize(app, input)),
  async run(call, input) {
    const { app, caller, remember } = call;
    const { competitionId, dryRun } = input;
    const admit = (competition: Competition): void => new Actor(app, competition, caller).requireOrganiser();
    admit(await app.competitions.load(competitionId));
    const file = await read(app, input);

    const reports: ImportReport[] = [];
    await commit(
      app,
      competitionId,
      async (competition) => {
        admit(competition);
        const { facts, guests, removedGuests, report } = await plan(call, competition, file, input);
        reports.push(report);
        if (dryRun) return { decision: [] };
        return {
          decision: facts,
          names:
            guests.length + removedGuests.length === 0
              ? undefined
              : async (db) => {
                  await saveGuestNames(db, competitionId, guests);
                  for (const id of removedGuests) await deleteGuestName(db, id, competitionId);
                },
        };
      },
      remember,
    );
    const report = reports.at(-1);
    if (!report) throw new Error('The import was committed without being planned.');
    return report;
  },
  async repeat(call, { id, from }, input) {
    const { competitions } = call.app;
    const before = await competitions.rewind(await competitions.load(id), from);
    return (await plan(call, before, await read(call.app, input), input)).report;
  },
});
