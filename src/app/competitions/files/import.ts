import { z } from 'zod';
import type { Competition } from '../../../competitions/competition.ts';
import { entrantKey } from '../../../competitions/entrants/names.ts';
import { renamedGuests } from '../../../competitions/files/import/mended-names.ts';
import { planImport, type Import } from '../../../competitions/files/import/plan.ts';
import type { Reading } from '../../../competitions/files/read.ts';
import { rememberedSchema, remembering, type Remembered } from '../../../competitions/files/remembered.ts';
import type { ResultsFile } from '../../../competitions/files/rows/read.ts';
import { MAX_BYTES } from '../../../competitions/files/sheets/sheet.ts';
import {
  readFiledNames,
  readImportChoices,
  saveFiledNames,
  saveImportChoices,
} from '../../../store/competitions/imports.ts';
import { deleteGuestName, saveGuestNames } from '../../../store/competitions/names.ts';
import { readTexts } from '../../../store/competitions/texts.ts';
import type { App } from '../../app.ts';
import { fileSchema, mutation, type Call } from '../../operations/operation.ts';
import { Problem, tooLarge } from '../../operations/problem.ts';
import { Actor } from '../changes/actor.ts';
import { competitionIdInput, under } from '../changes/change.ts';
import { commit, problemOf, receiptSchema } from '../changes/commit.ts';
import type { Write } from '../changes/listing.ts';
import { rosterOf } from '../players/roster.ts';
import { competitionSize } from '../size.ts';
import { optionFields } from './import-options.ts';
import { described, fileProblem } from './import-problem.ts';
import { importReportSchema, viewDoubles, viewImport, viewLayout, type ImportReport } from './import-view.ts';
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
  ...optionFields,
});

type Input = z.infer<typeof inputSchema>;

interface ReadFile {
  readonly reading: Reading & { readonly value: ResultsFile };
  /** What the competition remembered before it. */
  readonly earlier: readonly Remembered[];
}

function namesKnown({ rows }: ResultsFile, known: ReadonlySet<string>): number {
  const names = new Set(rows.flatMap(({ home, away }) => [home, away ?? home]));
  return [...names].filter((name) => known.has(entrantKey(name))).length;
}

async function read(
  app: Pick<App, 'threads' | 'database'>,
  competition: Competition,
  input: Input,
): Promise<ReadFile> {
  const { competitionId, file, dryRun, ...options } = input;
  if (file.length > MAX_BYTES) throw tooLarge('The limit for a results file is 5 MB.');
  // A small workbook can unpack to a large one. Like every zip, it starts with a P.
  const quick = file.length < THREAD_BYTES && file[0] !== 'P'.charCodeAt(0);
  const readWith = (earlier: readonly Remembered[]): Promise<Reading> =>
    quick
      ? readFile({ file, options, earlier })
      : app.threads.run<typeof readFile>(READ_FILE, { file, options, earlier });

  const earlier = z
    .array(rememberedSchema)
    .parse(await readImportChoices(app.database.prisma, competitionId));
  let reading = await readWith(earlier);
  if (reading.options.encoding !== options.encoding) {
    // The sheet may have been saved in another way this time, and the entrants' names show whether it was.
    const plain = await readWith(
      earlier.map((each) => ({ ...each, options: { ...each.options, encoding: undefined } })),
    );
    const known = new Set((await rosterOf(app, competition)).spellings().map(([, name]) => entrantKey(name)));
    if (
      reading.faults ||
      (!plain.faults && namesKnown(plain.value, known) > namesKnown(reading.value, known))
    )
      reading = plain;
  }
  if (reading.faults) throw fileProblem(reading, { ...options, dryRun }, viewLayout(reading));
  return { reading, earlier };
}

async function plan(
  { app, caller }: Call<'organise'>,
  competition: Competition,
  { reading }: ReadFile,
  { competitionId, file, ...given }: Input,
): Promise<Import & { report: ImportReport }> {
  const [roster, filed, texts] = await Promise.all([
    rosterOf(app, competition),
    readFiledNames(app.database.prisma, competitionId),
    readTexts(app.database.prisma, competitionId),
  ]);
  const erased = new Set([...competition.entrants.keys()].filter((id) => roster.entrant(id).name === null));
  const names = { spellings: roster.spellings(), erased, filed };
  const planned = planImport(competition, caller.playerId, reading.value, names, texts, reading.options);
  if ('value' in planned)
    return { ...planned.value, report: viewImport(roster, reading, planned.value, given.dryRun ?? false) };

  const layout = viewLayout(reading);
  if ('faults' in planned)
    throw fileProblem(planned, given, {
      ...layout,
      doubles: planned.doubles && viewDoubles(roster, planned.doubles),
    });
  const problem = await problemOf(app, competition, planned);
  if (planned.rows.length === 0) throw problem;
  const { detail, errors } = described(planned.rows);
  throw new Problem(problem.kind, problem.code, detail, { ...problem.fields, errors, ...layout });
}

/** What an import stores beside its events. */
function writesOf(competitionId: string, { reading, earlier }: ReadFile, planned: Import): Write {
  return async (db) => {
    await saveGuestNames(db, competitionId, [...planned.guests, ...renamedGuests(planned.mended)]);
    for (const id of planned.removedGuests) await deleteGuestName(db, id, competitionId);
    await saveFiledNames(db, competitionId, planned.filed);
    if (reading.remembered)
      await saveImportChoices(db, competitionId, remembering(earlier, reading.remembered));
  };
}

export const importResults = mutation({
  name: 'importResults',
  tag: 'Files',
  summary: 'Import a results file',
  description:
    'CSV or `.xlsx`, whole or not at all. The same file twice adds nothing, and a changed result is a correction. A file with two readings gets a 400 with a `question` and its `answers`, and the competition remembers what is chosen. Each error has the pointer `/rows/{row}/{column}`.',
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
    const loaded = await app.competitions.load(competitionId);
    admit(loaded);
    const file = await read(app, loaded, input);

    const reports: ImportReport[] = [];
    await commit(
      app,
      competitionId,
      async (competition) => {
        admit(competition);
        const planned = await plan(call, competition, file, input);
        reports.push(planned.report);
        return dryRun
          ? { decision: [] }
          : { decision: planned.facts, names: writesOf(competitionId, file, planned) };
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
    return (await plan(call, before, await read(call.app, before, input), input)).report;
  },
});
