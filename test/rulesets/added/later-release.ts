import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const COPIED = [
  'src',
  'scenarios',
  'prisma',
  'openapi',
  'package.json',
  'test/support',
  'test/rulesets/added',
];

/**
 * A copy of the project in which a contributor has followed docs/contributing.md: `added` are exports of files in
 * this folder, put at the end of the list of rulesets. A mock of the list would not reach the bots' threads.
 */
export function laterRelease(added: Record<string, string>, scenarios: Record<string, object> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'umpire-release-')));
  for (const path of COPIED) cpSync(join(ROOT, path), join(root, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');

  const list = join(root, 'src/rulesets/index.ts');
  const imports = Object.entries(added).map(
    ([name, file]) => `import { ${name} } from '../../test/rulesets/added/${file}';\n`,
  );
  const names = Object.keys(added).join(', ');
  const source = readFileSync(list, 'utf8').replace(
    /(const rulesets\b.*? = )(\[.*?\]);/s,
    `$1[...$2, ${names}];`,
  );
  writeFileSync(list, imports.join('') + source);
  for (const [id, scenario] of Object.entries(scenarios))
    writeFileSync(join(root, 'scenarios', `${id}.json`), JSON.stringify(scenario));

  return {
    root,
    load: (path: string) => import(join(root, path)),
    remove: () => rmSync(root, { recursive: true }),
  };
}
