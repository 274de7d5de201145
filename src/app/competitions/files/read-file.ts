import type { DateOrder } from '../../../competitions/files/dates.ts';
import { readResults } from '../../../competitions/files/rows.ts';

/** The entry of the worker thread that reads a large results file. */
export default function readFile({
  file,
  dateOrder,
  encoding,
}: {
  file: Uint8Array;
  dateOrder?: DateOrder | undefined;
  encoding?: string | undefined;
}): ReturnType<typeof readResults> {
  return readResults(file, dateOrder, encoding);
}
