import { resolve } from 'node:path';
import type { Restored } from '../app/restore/restore.ts';
import {
  appendRevocations,
  lineOf,
  readRevocations,
  type Revocation,
} from '../app/restore/revocation-file.ts';
import { counted } from '../text/words.ts';
import { printable } from './io/printable.ts';

/** The files of revocations that a restore looks for. */
interface Files {
  /** This installation's own. */
  readonly own: string;
  /** Those that the backup names. They may not have survived. */
  readonly remembered: readonly string[];
  /** Those that the operator names, which must be there. */
  readonly given: readonly string[];
}

/** The revocations that have survived, and a sentence on each file. */
export interface Survivors {
  readonly revocations: readonly Revocation[];
  /** Those that the installation's own file lacks. */
  readonly foreign: readonly Revocation[];
  readonly notes: readonly string[];
}

async function readOne(
  path: string,
  isRequired: boolean,
): Promise<{ revocations: readonly Revocation[]; note?: string }> {
  const read = await readRevocations(path).catch((error: NodeJS.ErrnoException) => error);
  if (read instanceof Error) {
    const failure = `The revocations in ${path} cannot be read (${read.code ?? read.message}).`;
    if (isRequired) throw new Error(`${failure} Nothing was changed.`);
    return { revocations: [], ...(read.code !== 'ENOENT' && { note: failure }) };
  }
  const { revocations, badLines } = read;
  if (isRequired && revocations.length === 0 && badLines.length > 0)
    throw new Error(`${path} is not a file of revocations. Nothing was changed.`);
  const until = revocations.length > 0 ? `, up to ${revocations.at(-1)?.at}` : '';
  const skipped =
    badLines.length > 0
      ? ` Skipped ${counted(badLines.length, 'damaged line')}, from line ${badLines[0]}.`
      : '';
  return {
    revocations,
    note: `Read ${counted(revocations.length, 'revocation')} from ${path}${until}.${skipped}`,
  };
}

export async function findSurvivors({ own, remembered, given }: Files): Promise<Survivors> {
  const required = given.map((path) => resolve(path));
  const paths = [...new Set([own, ...remembered, ...required])];
  const files = await Promise.all(paths.map((path) => readOne(path, required.includes(path))));
  const byLine = new Map(files.flatMap(({ revocations }) => revocations).map((each) => [lineOf(each), each]));
  const revocations = [...byLine.values()];
  for (const each of files[0]?.revocations ?? []) byLine.delete(lineOf(each));
  const notes = files.flatMap(({ note }) => note ?? []);
  const none = `Found no revocations at ${paths.join(' or ')}. If that file is elsewhere, run "umpire restored --replay FILE".`;
  return { revocations, foreign: [...byLine.values()], notes: notes.length > 0 ? notes : [none] };
}

/** Says what was done. It also adds the other files' revocations to the installation's own, for the next restore. */
export async function finishRestore(
  own: string,
  { foreign, notes }: Survivors,
  done: Restored,
): Promise<void> {
  for (const note of notes) console.log(printable(note));
  const [deals, acts] = [counted(done.renewedDeals, 'running game'), counted(done.redoneActs, 'revocation')];
  console.log(
    `Renewed the deal of ${deals}, applied ${acts} again, and told ${counted(done.toldPlayers, 'player')} of the restore.`,
  );
  await appendRevocations(own, foreign).catch((error: NodeJS.ErrnoException) =>
    console.error(
      `The revocations could not be copied to ${own} (${error.code}), so keep the files that were read.`,
    ),
  );
}
