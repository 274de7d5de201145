import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Competition } from '../../../competitions/competition.ts';
import { isRefusal } from '../../../competitions/decision.ts';
import { DATE_ORDERS } from '../../../competitions/files/dates.ts';
import type { FileFault, Read } from '../../../competitions/files/file-fault.ts';
import { planImport, type Import } from '../../../competitions/files/import.ts';
import type { ResultsFile } from '../../../competitions/files/rows.ts';
import { saveGuestNames } from '../../../store/competition-names.ts';
import { isEncoding } from '../../../text/decode.ts';
import { fault } from '../../../validation/faults.ts';
import type { App } from '../../app.ts';
import { fileSchema, mutation, type Call } from '../../operations/operation.ts';
import { Problem, tooLarge } from '../../operations/problem.ts';
import { Actor } from '../actor.ts';
import { competitionIdInput, under } from '../change.ts';
import { commit, problemOf, receiptSchema } from '../commit.ts';
import { rosterOf } from '../roster.ts';
import { importReportSchema, viewImport, type ImportReport } from './import-view.ts';
import readFile from './read-file.ts';

const READ_FILE = new URL('read-file', import.meta.url);
const MAX_BYTES = 5 * 1024 * 1024;
/** A smaller file is read in less time than a thread takes to start. */
const THREAD_BYTES = 32 * 1024;

/**
 * Planning a large import and storing it each block the main thread, so a pause between them lets other requests
 * run.
 */
const PAUSE = { fromEvents: 5000, ms: 50 };

const inputSchema = z.strictObject({
  ...competitionIdInput,
  file: fileSchema,
  dryRun: z.boolean().optional().describe('Shows what it would do, and changes nothing.'),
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

function valueOf<Value>(read: Read<Value>): Value {
  if (!read.faults) return read.value;
  const errors = read.faults.slice(0, 100).map((each) => {
    const path = each.row === null ? [] : ['rows', each.row, ...(each.column === null ? [] : [each.column])];
    return fault(path, sentenceOf(each));
  });
  const detail = `${errors[0]?.detail}${errors.length > 1 ? ` (and ${errors.length - 1} more in errors)` : ''}`;
  throw read.faults[0]?.tooLarge
    ? tooLarge(detail)
    : new Problem('invalid', 'invalid-request', detail, { errors });
}

async function read(app: Pick<App, 'threads'>, { file, dateOrder, encoding }: Input): Promise<ResultsFile> {
  if (file.length > MAX_BYTES) throw tooLarge('The limit for a results file is 5 MB.');
  const task = { file, dateOrder, encoding };
  return valueOf(
    file.length < THREAD_BYTES ? readFile(task) : await app.threads.run<typeof readFile>(READ_FILE, task),
  );
}

async function plan(
  { app, caller }: Call<'organise'>,
  competition: Competition,
  file: ResultsFile,
  dryRun = false,
): Promise<Import & { report: ImportReport }> {
  const roster = await rosterOf(app, competition);
  const planned = planImport(competition, caller.playerId, file, roster.spellings());
  if (isRefusal(planned)) throw await problemOf(app, competition, planned);
  const whole = valueOf(planned);
  return { ...whole, report: viewImport(roster, file, whole, dryRun) };
}

export const importResults = mutation({
  name: 'importResults',
  tag: 'Files',
  summary: 'Import a results file',
  description:
    'Whole or not at all. The same file twice adds nothing, and a changed result is a correction. Each error has the pointer `/rows/{row}/{column}`.',
  access: 'organise',
  route: under('POST', '/results', { body: 'file', consumes: 'text/csv' }),
  input: inputSchema,
  output: importReportSchema,
  receipt: receiptSchema,
  cost: 100,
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
        const { facts, guests, report } = await plan(call, competition, file, dryRun);
        reports.push(report);
        if (dryRun) return { decision: [] };
        if (facts.length >= PAUSE.fromEvents) await sleep(PAUSE.ms);
        return {
          decision: facts,
          names: guests.length > 0 ? (db) => saveGuestNames(db, competitionId, guests) : undefined,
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
    return (await plan(call, before, await read(call.app, input), input.dryRun)).report;
  },
});
