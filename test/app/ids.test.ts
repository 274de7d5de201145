import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { RUN_FOLDER } from '../support/run.ts';

test("outside the tests' own process, no id or seed repeats, whatever the environment", () => {
  const program = `const { generators } = await import('${pathToFileURL(join(RUN_FOLDER, 'dist/app/ids.js'))}');
    console.log(generators.seed('game'), generators.seed('game'), generators.id());`;
  const draw = () =>
    execFileSync(process.execPath, ['--input-type=module', '--eval', program], {
      encoding: 'utf8',
      env: { ...process.env, DEAL_SEED: 'fixed' },
    });
  const outputs = [draw(), draw()];
  for (const output of outputs) expect(output).toMatch(/^([0-9a-f]{64} ){2}[0-9a-f-]{36}\n$/);
  expect(new Set(outputs.flatMap((output) => output.split(' '))).size).toBe(6);
});
