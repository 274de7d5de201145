import type { ImportOptions } from '../../../competitions/files/options.ts';
import type { Reading } from '../../../competitions/files/read.ts';
import type { Remembered } from '../../../competitions/files/remembered.ts';

interface Task {
  readonly file: Uint8Array;
  readonly options: ImportOptions;
  readonly earlier: readonly Remembered[];
}

/** The entry of the worker thread that reads a large results file. The readers' libraries load on first use. */
export default async function readFile({ file, options, earlier }: Task): Promise<Reading> {
  const { readResults } = await import('../../../competitions/files/read.ts');
  return readResults(file, options, earlier);
}
