import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { RUN_FOLDER } from '../support/run.ts';
import { serviceOn } from '../support/service.ts';

const ROOT = new URL('../../', import.meta.url);
const read = (file) => readFileSync(new URL(file, ROOT), 'utf8');

test("the README's first game is played, replayed and verified", async () => {
  const service = await serviceOn('embedded');
  const folder = mkdtempSync(join(tmpdir(), 'umpire-readme-'));
  onTestFinished(() => service.close().then(() => rmSync(folder, { recursive: true })));
  const [, script] = /^```sh\n(.*?)^```$/ms.exec(read('README.md'));
  const fromBuild = `npx() { shift; "$NODE" "$MAIN" "$@"; }\n`;
  const { stdout } = await promisify(execFile)('bash', ['-ec', fromBuild + script], {
    cwd: folder,
    env: {
      PATH: process.env.PATH,
      UMPIRE_URL: service.url,
      NODE: process.execPath,
      MAIN: join(RUN_FOLDER, 'dist/cli/main.js'),
    },
  });
  expect(stdout).toMatch(/"type":"card-flipped".*The British side wins by concession.*sound/is);
});

test('every link between pages of the manual leads somewhere', () => {
  const pages = [
    'README.md',
    ...readdirSync(new URL('docs', ROOT), { recursive: true }).map((file) => `docs/${file}`),
  ];
  const broken = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => ({ page, target })),
    )
    .filter(({ page, target }) => !existsSync(new URL(target, new URL(page, ROOT))));
  expect(broken).toEqual([]);
});
