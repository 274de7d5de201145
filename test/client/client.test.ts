import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { operations } from '../../src/app/catalogue.ts';
import { createClient, UmpireError, type Client, type ClientOptions } from '../../src/client/index.ts';
import { serviceOn, type TestService } from '../support/service.ts';
import { startProxy } from './proxy.ts';

let service: TestService;
let proxy: Awaited<ReturnType<typeof startProxy>>;
let token: string;
/** Goes straight to the service. */
let direct: Client;
let gameId: string;
let players = 0;

const proxied = (options: Partial<ClientOptions> = {}) => createClient({ url: proxy.url, token, ...options });
const failureOf = (call: Promise<unknown>) => call.then(() => expect.unreachable()).catch((error) => error);
const sent = (header: string) => proxy.seen.map(({ headers }) => headers[header]);
const bothSeats = ['british', 'german'].map((side) => ({ side, player: 'me' }));

async function collect<Item>(items: AsyncIterable<Item>) {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

async function move(type: string) {
  return { gameId, side: (await direct.game({ id: gameId })).toAct[0], command: { type } };
}

async function playToTheEnd() {
  for (const type of ['deploy', 'deploy', 'pass', 'pass', 'concede']) await direct.play(await move(type));
  return (await direct.record({ gameId })).events;
}

async function declarations() {
  return (await direct.record({ gameId })).events.filter(({ type }) => type === 'declared');
}

beforeAll(async () => void (service = await serviceOn('embedded')));
afterAll(() => service.close());

beforeEach(async () => {
  proxy = await startProxy(service.url);
  ({ token } = await createClient({ url: service.url }).createPlayer({ name: `Player ${++players}` }));
  direct = createClient({ url: `${service.url}/`, token });
  ({ id: gameId } = await direct.createGame({ scenario: 'orchard-farm', seats: bothSeats }));
});
afterEach(() => proxy.close());

describe('calls', () => {
  test('every operation is a method, and none hides one of the client’s own', () => {
    const names = operations.map(({ name }) => name);
    expect(Object.keys(direct).sort()).toEqual([...names, 'all', 'lastReceipt', 'checkReceipt'].sort());
  });

  test('one flat input fills the path, the query and the body', async () => {
    const { scenario, seq } = await direct.game({ id: gameId, at: 1 });
    expect(seq).toBe(1);
    const { id } = await direct.createScenario({ scenario: { ...scenario, name: 'Ferme & verger?' } });
    expect(await direct.createGame({ scenario: id, seats: [bothSeats[0]] })).toMatchObject({
      scenarioName: 'Ferme & verger?',
    });
    expect((await direct.games({ player: 'me', joinable: true, status: undefined })).items).toHaveLength(1);
  });

  test('a picture comes as text, and a 204 as undefined', async () => {
    expect(await direct.board({ gameId })).toContain('<svg');
    expect(await direct.eraseMe()).toBeUndefined();
  });

  test('a refusal is thrown with its problem, and is not sent again', async () => {
    const error = await failureOf(proxied().play({ ...(await move('deploy')), expectedSeq: 1 }));
    expect(error).toBeInstanceOf(UmpireError);
    expect(error).toMatchObject({ status: 409, code: 'stale-seq', problem: { seq: 4 } });
    expect(error.message).toBe(error.problem.detail);
    expect(proxy.seen).toHaveLength(1);
  });

  test('a misspelt field is refused, and never dropped', async () => {
    const calls = [direct.games({ staus: 'open' }), direct.cancelGame({ gameId, staus: 'open' })];
    for (const { problem } of await Promise.all(calls.map(failureOf)))
      expect(problem.errors).toMatchObject([{ pointer: '/staus' }]);
  });

  test.each(['..', '.', '', undefined])('the id %j cannot turn a request into another', async (tokenId) => {
    await expect(proxied().revokeToken({ tokenId })).rejects.toMatchObject({ code: 'invalid-request' });
    expect(proxy.seen).toEqual([]);
  });

  test('an id with a slash or a question mark stays one id', async () => {
    await expect(direct.game({ id: `${gameId}/record?x` })).rejects.toMatchObject({ code: 'not-found' });
  });

  test('a list is paged only as far as it is read', async () => {
    const ids = [gameId];
    while (ids.length < 5) ids.unshift((await direct.createGame({ scenario: 'hamlet-sweep' })).id);
    const mine = await direct.createGame({
      scenario: 'hamlet-sweep',
      seats: [{ side: 'squad', player: 'me' }],
    });
    for await (const { id } of proxied().all('games', { limit: 2 })) if (id === ids[1]) break;
    expect(proxy.seen).toHaveLength(2);
    const all = await collect(direct.all('games', { player: 'me', limit: 1 }));
    expect(all.map(({ id }) => id)).toEqual([mine.id, gameId]);
  });
});

describe('retries', () => {
  test('a command is made once, with one key and one entropy, however its replies are lost', async () => {
    proxy.mishaps.push('lose', 'lose-reply', 'half-reply');
    const played = await proxied().play(await move('deploy'));
    expect(sent('idempotency-key')).toEqual(Array(4).fill(sent('idempotency-key')[0]));
    expect(sent('idempotency-key')[0]).toMatch(/^[0-9a-f]{32,}$/);
    expect(await declarations()).toEqual([played.events[0]]);
  });

  test('a sign-up whose reply is lost still gives a token that works', async () => {
    proxy.mishaps.push('lose-reply');
    const player = await proxied({ token: undefined }).createPlayer({ name: 'Unlucky' });
    expect(await proxied({ token: player.token }).me()).toMatchObject({ id: player.id, name: 'Unlucky' });
  });

  test.each([429, 503])('after a %i it waits as long as Retry-After says', async (status) => {
    proxy.mishaps.push({ status, headers: { 'retry-after': '1' } });
    await proxied().me();
    expect(proxy.seen[1].at - proxy.seen[0].at).toBeGreaterThan(990);
  });

  test('a wait of an hour is left to the caller', async () => {
    proxy.mishaps.push({ status: 429, headers: { 'retry-after': '3600' } });
    await expect(proxied().me()).rejects.toMatchObject({ status: 429, retryAfter: 3600 });
  });

  test('a reply that never finishes counts as lost', async () => {
    proxy.mishaps.push({ silentAfterBytes: 5 });
    expect(await proxied({ timeoutMs: 500 }).game({ id: gameId })).toMatchObject({ id: gameId });
    expect(proxy.seen.length).toBeGreaterThan(1);
  });

  test('it gives up in the end, with the key by which the outcome can be learnt', async () => {
    const [umpire, deploy] = [proxied({ retries: 1 }), await move('deploy')];
    proxy.mishaps.push('lose-reply', 'lose-reply');
    const { code, status, idempotencyKey } = await failureOf(umpire.play(deploy));
    expect([code, status, proxy.seen.length]).toEqual(['unreachable', 0, 2]);
    const played = await umpire.play(deploy, { idempotencyKey });
    expect(await declarations()).toEqual([played.events[0]]);
  });

  test.each([200, 404, 502])('a page of HTML with status %i is a typed error too', async (status) => {
    proxy.mishaps.push({ status, headers: { 'content-type': 'text/html' }, body: '<h1>Hello</h1>' });
    await expect(proxied({ retries: 0 }).me()).rejects.toMatchObject({ code: 'unreachable', status });
  });

  test('a signal stops it between attempts', async () => {
    proxy.mishaps.push({ status: 503, headers: { 'retry-after': '60' } });
    const leaving = new AbortController();
    const failure = failureOf(proxied().me({}, { signal: leaving.signal }));
    await expect.poll(() => proxy.seen).toHaveLength(1);
    leaving.abort('bored');
    expect(await failure).toBe('bored');
    expect(proxy.seen).toHaveLength(1);
  });
});

describe('fairness', () => {
  test('each deploy has its own entropy, and no other command has any', async () => {
    await playToTheEnd();
    const [first, second, ...rest] = (await declarations()).map(({ data }) => data.entropy);
    for (const entropy of [first, second]) expect(entropy).toMatch(/^[0-9a-f]{32,}$/);
    expect(first).not.toBe(second);
    expect(rest).toEqual([undefined, undefined, undefined]);
  });

  test('entropy that the caller chose is sent as it is', async () => {
    const { events } = await direct.play({ ...(await move('deploy')), entropy: 'my own dice' });
    expect(events[0].data.entropy).toBe('my own dice');
  });

  test('the last receipt outlives the client, and a repeat of an earlier command does not replace it', async () => {
    const items = new Map<string, string>();
    const receipts = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
    const [umpire, first] = [proxied({ receipts }), await move('deploy')];
    expect(umpire.lastReceipt(gameId)).toBeUndefined();
    await umpire.play(first, { idempotencyKey: 'first' });
    const { seq, hash, receipt } = await umpire.play(await move('deploy'));
    await umpire.play(first, { idempotencyKey: 'first' });
    expect(proxied({ receipts }).lastReceipt(gameId)).toEqual({ seq, hash, receipt });
  });

  test('a full store loses neither the command nor its receipt', async () => {
    const umpire = proxied({ receipts: { getItem: () => null, setItem: () => expect.unreachable('full') } });
    const { seq, hash, receipt } = await umpire.play(await move('deploy'));
    expect(umpire.lastReceipt(gameId)).toEqual({ seq, hash, receipt });
  });
});

describe('streams', () => {
  test('a game is followed to its end, each event once, through cuts in the middle of events', async () => {
    proxy.mishaps.push(
      { cutAfterBytes: 700 },
      { status: 503 },
      { cutAfterBytes: 5000 },
      { cutAfterBytes: 900 },
    );
    const following = collect(proxied().gameEvents({ gameId }));
    const events = await playToTheEnd();
    expect((await following).map(({ hash }) => hash)).toEqual(events.map(({ hash }) => hash));
    expect(proxy.mishaps).toEqual([]);
  });

  test('a connection that goes silent is replaced', async () => {
    const events = await playToTheEnd();
    const states: boolean[] = [];
    proxy.mishaps.push({ silentAfterBytes: 10 });
    const onConnection = (connected: boolean) => states.push(connected);
    const followed = await collect(
      proxied({ timeoutMs: 1000 }).gameEvents({ gameId, after: 2 }, { onConnection }),
    );
    expect(followed).toEqual(events.slice(2));
    expect(states).toEqual([true, false, true]);
  });

  test('a slow reader is not taken for a dead connection', async () => {
    const stream = proxied({ timeoutMs: 1000 }).gameEvents({ gameId, after: 3 });
    await stream.next();
    await sleep(1200);
    await direct.play(await move('deploy'));
    expect((await stream.next()).value).toMatchObject({ seq: 5 });
    expect(proxy.seen).toHaveLength(1);
    await stream.return();
  });

  test('a stream that has connected outlasts the bound on retries, and one that has not does not', async () => {
    proxy.mishaps.push('lose');
    await expect(proxied({ retries: 0 }).notices().next()).rejects.toMatchObject({ code: 'unreachable' });

    const stream = proxied({ retries: 0 }).notices();
    const { value: waiting } = await stream.next();
    expect(waiting).toMatchObject({ type: 'your-turn', gameId });
    proxy.mishaps.push('lose');
    proxy.cut();
    await direct.play(await move('concede'));
    let notice = waiting;
    while (notice.type === 'your-turn') notice = (await stream.next()).value;
    expect(notice).toMatchObject({ type: 'game-ended', gameId });
    await stream.return();
  });

  test('a signal ends a stream quietly', async () => {
    const leaving = new AbortController();
    const options = { signal: leaving.signal, onConnection: () => setTimeout(() => leaving.abort(), 20) };
    expect(await collect(direct.gameEvents({ gameId, after: 4 }, options))).toEqual([]);
  });

  test('a refusal ends a stream with its error', async () => {
    await expect(direct.gameEvents({ gameId, after: 99 }).next()).rejects.toMatchObject({
      code: 'stale-seq',
    });
    const stream = direct.notices();
    await stream.next();
    await direct.revokeToken({ tokenId: (await direct.me()).tokenId });
    await expect(stream.next()).rejects.toMatchObject({ code: 'unauthenticated' });
  });
});
