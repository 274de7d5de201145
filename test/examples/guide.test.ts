import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { createClient } from 'graphql-ws';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { serviceOn, type TestService } from '../support/service.ts';
import { runNode } from './node.ts';

const GUIDE = ['clients', 'notices', 'graphql']
  .map((page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8'))
  .join('\n');
const HAS_TOOLS = spawnSync('bash', ['-c', 'jq --version && curl --json {} --version']).status === 0;

const blocks = (language: string) =>
  Array.from(GUIDE.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')), ([, code]) => code);

let service: TestService;

beforeAll(async () => void (service = await serviceOn('embedded', { allowPrivateWebhooks: true })));
afterAll(() => service.close());

test('the JavaScript of the guide runs as one program', async () => {
  const { code, stdout, stderr } = await runNode(['--input-type=module', '--eval', blocks('js').join('\n')], {
    UMPIRE_URL: service.url,
  }).exited;
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toBe('Orchard Farm\ngame-ended\n');
});

test.skipIf(!HAS_TOOLS)('the shell commands of the guide run as one script', async () => {
  const env = { PATH: process.env.PATH, UMPIRE_URL: service.url };
  const { stdout } = await promisify(execFile)('bash', ['-eo', 'pipefail', '-c', blocks('sh').join('\n')], {
    env,
  });
  expect(stdout).toMatch(/^\{"type":"deploy"\}.*^"finished".*^data: .*"game-finished"/ms);
});

test('the GraphQL of the guide is answered', async () => {
  const ann = await service.signUp('Ann');
  const seats = ['british', 'german'].map((side) => ({ side, player: 'me' }));
  const { id } = (await ann.post('/v1/games', { scenario: 'orchard-farm', seats })).body;
  const socket = createClient({
    url: `${service.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${ann.token}` },
  });
  onTestFinished(() => socket.dispose());
  const answers = [];
  const [query] = blocks('graphql');
  for (const operationName of ['Read', 'Play', 'Watch'])
    answers.push((await socket.iterate({ query, operationName, variables: { id } }).next()).value);
  expect(answers).toMatchObject([
    { data: { game: { toAct: ['british'], state: { turn: 0 } } } },
    { data: { play: { hash: expect.any(String) } } },
    { data: { gameEvents: { seq: 1 } } },
  ]);
});
