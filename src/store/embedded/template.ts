import { unzipSync } from 'fflate';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes out a cluster that `scripts/build-cluster.js` packed. Each folder is listed before what it holds. */
export function unpackTemplate(template: URL, cluster: string): void {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(template)))) {
    if (name.endsWith('/')) mkdirSync(join(cluster, name), { mode: 0o700 });
    else writeFileSync(join(cluster, name), bytes, { mode: 0o600 });
  }
}
