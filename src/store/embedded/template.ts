import { unzipSync } from 'fflate';
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PAGE_BYTES = 8192;

/**
 * Linux caches a file in pieces as large as the writes that made it, and marks a whole piece as changed. So if the log
 * were written in one go, each later commit would count as 2 MB to write.
 */
function writeInPages(path: string, bytes: Uint8Array): void {
  const file = openSync(path, 'w', 0o600);
  try {
    for (let start = 0; start < bytes.length; start += PAGE_BYTES)
      writeFileSync(file, bytes.subarray(start, start + PAGE_BYTES));
  } finally {
    closeSync(file);
  }
}

/** Writes out a cluster that `scripts/build-cluster.js` packed. Each folder is listed before what it holds. */
export function unpackTemplate(template: URL, cluster: string): void {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(template)))) {
    if (name.endsWith('/')) mkdirSync(join(cluster, name), { mode: 0o700 });
    else writeInPages(join(cluster, name), bytes);
  }
}
