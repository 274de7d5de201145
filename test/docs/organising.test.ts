import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { DATABASES } from '../support/database.ts';
import { serviceOn } from '../support/service.ts';

const guide = ['organising', 'standings']
  .map((page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8'))
  .join('\n');
const blocks = (language: string) =>
  [...guide.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'gms'))].map(([, text]) => text);

const hasTools = spawnSync('bash', ['-c', 'command -v curl && command -v jq']).status === 0;

test.skipIf(!hasTools)("each command of the organiser's guide prints what the guide shows", async () => {
  const service = await serviceOn(DATABASES.at(-1));
  onTestFinished(service.close);
  const { stdout } = await promisify(execFile)('bash', ['-ec', blocks('sh').join('echo ---\n')], {
    env: { PATH: process.env.PATH, UMPIRE: service.url },
  });
  expect(stdout.split('---\n')).toEqual(blocks('text'));
  expect(blocks('text').length).toBeGreaterThan(5);
});
