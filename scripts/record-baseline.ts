// Records the public API as a release offers it, for every later one to be checked against.
//   npm run record:baseline -- 0.3.0
import { mkdirSync, writeFileSync } from 'node:fs';
import { baselineFolder, surfaceFiles } from '../test/compatibility/surface.ts';

const [release] = process.argv.slice(2);
if (!release) throw new Error('Name the release, such as 0.3.0.');
const files = await surfaceFiles();
const folder = baselineFolder(`baseline-${release}`);
// This fails if it is there already: a baseline is never made again.
mkdirSync(folder);
for (const [name, text] of Object.entries(files)) writeFileSync(new URL(name, folder), text);
