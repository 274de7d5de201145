import type { Reading, ReadOptions } from '../../../competitions/files/rows.ts';

/** The entry of the worker thread that reads a large results file. The readers' libraries load on first use. */
export default async function readFile({
  file,
  ...options
}: ReadOptions & { file: Uint8Array }): Promise<Reading> {
  const { readUpload } = await import('../../../competitions/files/upload.ts');
  return readUpload(file, options);
}
