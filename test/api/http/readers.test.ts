import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { Limits } from '../../../src/api/http/limits.ts';
import { Readers } from '../../../src/api/http/readers.ts';
import { query } from '../../../src/app/operations/operation.ts';
import { soon } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { gameOf } from '../../support/games.ts';
import { bareSocket, graphqlAt } from '../../support/graphql.ts';
import { serviceOn, type TestService } from '../../support/service.ts';
import { withToys } from '../toys.ts';
import { connectTo, exchange } from '../wire.ts';

const MEGABYTE = 1024 * 1024;
/** More than the kernel will buffer. */
const LARGE = 'x'.repeat(12 * MEGABYTE);
const make = vi.fn(async () => LARGE);
const toy = (name: string, cost: number) =>
  query({
    ...{
      name,
      cost,
      tag: 'Toys',
      summary: 'A toy',
      access: 'anyone',
      input: z.strictObject({}),
      output: z.string(),
    },
    route: { method: 'GET', path: `/v1/toys/${name}`, produces: 'text/plain' },
    run: make,
  });
const get = (path: string, more = '') => `GET ${path} HTTP/1.1\r\nHost: x\r\n${more}\r\n`;

function started(limits: object) {
  const readerLimits = {
    stallMs: 600_000,
    callerBytes: MEGABYTE,
    addressBytes: Infinity,
    totalBytes: Infinity,
    ...limits,
  };
  const operations = [...withToys, toy('heavy', 100), toy('light', 1)];
  return serviceOn(DATABASES.at(-1), { operations, readerLimits, trustProxy: 1 });
}

/** `backedUp` gives the service's own ends of the connections on which it has something unsent. */
function watchSockets() {
  const wrote = vi.spyOn(Readers.prototype, 'wrote');
  onTestFinished(() => wrote.mockRestore());
  make.mockClear();
  const backedUp = () =>
    [...new Set(wrote.mock.calls.flat())].filter((socket) => !socket.destroyed && socket.writableLength > 0);
  return { wrote, backedUp };
}

async function neverReading({ url }: TestService, bytes: string) {
  const socket = (await connectTo(url)).pause();
  onTestFinished(() => void socket.destroy());
  socket.write(bytes);
  return socket;
}

let patient: TestService;
let hasty: TestService;
beforeAll(async () => {
  patient = await started({ addressBytes: 40 * MEGABYTE, totalBytes: 60 * MEGABYTE });
  hasty = await started({ stallMs: 1500, callerBytes: Infinity });
});
afterAll(() => Promise.all([patient.close(), hasty.close()]));

test('a pipelined request is not run until the reply before it has been taken', async () => {
  const { backedUp } = watchSockets();
  const socket = await neverReading(patient, get('/v1/toys/light').repeat(3));
  await soon(backedUp).toHaveLength(1);
  await patient.get('/readyz');
  expect(make).toHaveBeenCalledTimes(1);
  socket.resume();
  await soon(() => socket.bytesRead).toBeGreaterThan(3 * LARGE.length);
});

test('past 100 pipelined requests, the rest are refused in their order', async () => {
  const replies = await exchange(
    patient.url,
    get('/healthz').repeat(103) + get('/healthz', 'Connection: close\r\n'),
  );
  expect(replies.match(/(?<=HTTP\/1.1 )\d+/g)).toEqual([...Array(101).fill('200'), '429', '429', '429']);
});

test("a caller's heavy queries wait for its unread replies, and nobody else's do", async () => {
  const { backedUp } = watchSockets();
  const ann = await patient.signUp('Ann');
  const game = await gameOf(ann);
  const first = await neverReading(patient, get('/v1/toys/heavy'));
  await soon(backedUp).toHaveLength(1);
  const answered = vi.fn();
  const waiting = Promise.all([
    patient.get(`${game.path}/record`).then(answered),
    graphqlAt(patient.url).get(`{ record(gameId: "${game.id}") { gameId } }`).then(answered),
  ]);
  expect((await patient.get(game.path)).status).toBe(200);
  expect((await ann.get(`${game.path}/record`)).status).toBe(200);
  expect(answered).not.toHaveBeenCalled();
  first.destroy();
  await waiting;
  expect(answered).toHaveBeenCalledWith({ gameId: game.id });
});

test.each([
  ['one address', () => '192.0.2.1', 40],
  ['all addresses', (n: number) => `192.0.2.${n}`, 60],
])('what %s can leave unread is bounded', async (_who, addressOf, megabytes) => {
  const { wrote, backedUp } = watchSockets();
  for (let n = 0; n < 10; n++)
    await neverReading(patient, get('/v1/toys/light', `X-Forwarded-For: ${addressOf(n)}\r\n`));
  await soon(() => wrote.mock.calls.length).toBe(10);
  expect(backedUp()).toHaveLength(Math.floor(megabytes / 12.1));
});

test('a stalled reader is cut off even if it keeps sending, and a slow one is not', async () => {
  const { backedUp } = watchSockets();
  const stalled = await neverReading(hasty, get('/v1/toys/light'));
  const nagging = setInterval(() => stalled.write('\r\n'), 100);
  onTestFinished(() => clearInterval(nagging));
  await soon(backedUp).toHaveLength(1);

  const slow = await neverReading(hasty, get('/v1/toys/light', 'Connection: close\r\n'));
  let read = 0;
  for await (const chunk of slow) {
    read += chunk.length;
    await sleep(chunk.length / 5000);
  }
  expect(read).toBeGreaterThan(LARGE.length);
  await soon(backedUp).toHaveLength(0);
});

test('a stalled WebSocket is cut off too, and a reply over 32 MB is refused', async () => {
  const { backedUp } = watchSockets();
  const { id } = await gameOf(await hasty.signUp('Bo'));
  const load = hasty.app.games.load.bind(hasty.app.games);
  const loading = vi.spyOn(hasty.app.games, 'load').mockImplementation(async (gameId) => {
    const game = await load(gameId);
    return { ...game, scenario: { ...game.scenario, name: LARGE } };
  });
  onTestFinished(() => loading.mockRestore());
  const { socket, send, init } = await bareSocket(hasty.url);
  await init();
  socket.pause();
  send({ type: 'subscribe', id: '1', payload: { query: `{ game(id: "${id}") { scenarioName } }` } });
  await soon(backedUp).toHaveLength(1);
  await once(backedUp()[0], 'close');

  const thrice = `{ game(id: "${id}") { a: scenarioName b: scenarioName c: scenarioName } }`;
  expect((await graphqlAt(hasty.url).ask(thrice)).errors).toMatchObject([
    { extensions: { code: 'too-large' } },
  ]);
});

test("an address's bodies and sockets are counted until they are released", () => {
  const limits = new Limits(1, () => new Date());
  const release = limits.holdBody('192.0.2.1', 64 * MEGABYTE);
  expect(() => limits.holdBody('192.0.2.1', 1)).toThrow('64 MB');
  limits.holdBody('192.0.2.2', 1);
  release();
  limits.holdBody('192.0.2.1', 64 * MEGABYTE);
  for (let count = 0; count < 2000; count++) limits.holdSocket('192.0.2.1');
  expect(() => limits.holdSocket('192.0.2.1')).toThrow('2000 open WebSockets');
});
