import type { Reading, ReadOptions } from '../../../competitions/files/rows.ts';
import { chunksOf } from '../../../steps.ts';

const ROWS_A_PART = 250;

/** A reading with its rows taken out, as JSON in parts. Cloning them all at once would block the main thread. */
interface PackedReading {
  readonly reading: Reading;
  readonly rowParts: readonly string[];
}

/** The entry of the worker thread that reads a large results file. The readers' libraries load on first use. */
export default async function readFile({
  file,
  ...options
}: ReadOptions & { file: Uint8Array }): Promise<PackedReading> {
  const { readUpload } = await import('../../../competitions/files/upload.ts');
  const reading = await readUpload(file, options);
  if (reading.faults) return { reading, rowParts: [] };
  const rowParts = [...chunksOf(reading.value.rows, ROWS_A_PART)].map((rows) => JSON.stringify(rows));
  return { reading: { ...reading, value: { ...reading.value, rows: [] } }, rowParts };
}
