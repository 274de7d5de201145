// Records the public API as the baseline for compatibility checks. It refuses to drop anything from it, unless given --force.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { BREAKS } from '../test/compatibility/breaks.ts';
import { BASELINE, surfaceFiles } from '../test/compatibility/surface.ts';

const files = Object.entries(await surfaceFiles()).map(([name, text]) => ({
  name,
  text,
  path: new URL(name, BASELINE),
}));
const breaks = files.flatMap(({ name, text, path }) =>
  existsSync(path) ? BREAKS[name](readFileSync(path, 'utf8'), text) : [],
);
for (const each of breaks) console.error(each);

if (breaks.length > 0 && !process.argv.includes('--force')) {
  console.error(
    'These break the baseline, so it is unchanged. If they were never released, add `-- --force`.',
  );
  process.exitCode = 1;
} else for (const { path, text } of files) writeFileSync(path, text);
