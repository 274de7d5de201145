import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Limits } from '../../../src/api/http/limits.ts';
import { createPlayer } from '../../../src/app/players/accounts.ts';
import { DATABASES } from '../../support/database.ts';
import { serviceOn, type TestService } from '../../support/service.ts';
import { soloGame } from '../wire.ts';

const LIMIT = 70;
let time = Date.now();
const now = () => new Date(time);
const from = (address: string) => ({ 'x-forwarded-for': address });

/** How many times in a row the request is let through. */
async function allowed(request: (count: number) => Promise<{ status: number }>) {
  let count = 0;
  while (count < 2 * LIMIT && (await request(count)).status !== 429) count++;
  return count;
}

let service: TestService;
beforeAll(async () => {
  service = await serviceOn(DATABASES.at(-1), { rateLimit: LIMIT, trustProxy: 1, now });
});
beforeEach(() => void (time += 60_000));
afterAll(() => service.close());

test('each token has its own requests a minute, for REST and GraphQL together, and is told how long to wait', async () => {
  const [ann, bo] = [await service.signUp('Ann'), await service.signUp('Bo')];
  expect(
    await allowed((n) => (n % 2 ? ann.post('/graphql', { query: '{ me { id } }' }) : ann.get('/v1/me'))),
  ).toBe(LIMIT);
  time += 45_000;
  const { body, headers } = await ann.get('/v1/me');
  expect([body.code, body.detail, headers.get('retry-after')]).toEqual([
    'rate-limited',
    expect.stringContaining(`${LIMIT} requests a minute`),
    '15',
  ]);
  expect((await bo.get('/v1/me')).status).toBe(200);
  time += 15_000;
  expect((await ann.get('/v1/me')).status).toBe(200);
});

test("strangers and bad tokens share their address's limit, which spares good tokens and health checks", async () => {
  const cy = await service.signUp('Cy');
  const here = from('192.0.2.1');
  expect(await allowed((n) => (n % 2 ? service.as(`guess${n}`) : service).get('/v1/games', here))).toBe(
    LIMIT,
  );
  const spared = [
    await cy.get('/v1/me', here),
    await service.get('/healthz', here),
    await service.get('/readyz', here),
    await service.get('/v1/games', from('192.0.2.2')),
  ];
  expect(spared.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
});

test('only the address that the trusted proxy wrote counts', async () => {
  expect(await allowed((n) => service.get('/v1/games', from(`198.51.100.${n}, 192.0.2.1`)))).toBe(LIMIT);
});

test('X-Forwarded-For counts for nothing unless a proxy is trusted', async () => {
  const direct = await serviceOn(DATABASES.at(-1), { rateLimit: 3, now });
  onTestFinished(direct.close);
  expect(await allowed((n) => direct.get('/v1/games', from(`192.0.2.${n}`)))).toBe(3);
});

test('sign-up has a tighter limit, which neither a token nor GraphQL escapes', async () => {
  const di = await service.signUp('Di');
  expect(await allowed((n) => (n % 2 ? di : service).post('/v1/players', { name: `Player ${n}` }))).toBe(59);
  const { body } = await di.post('/graphql', {
    query: 'mutation { createPlayer(input: { name: "Flo" }) { id } }',
  });
  expect(body.errors[0].extensions.code).toBe('rate-limited');
});

test('a token holds 50 streams, and gets back one that it closes or that was refused', async () => {
  const ed = await service.signUp('Ed');
  const { path } = await soloGame(ed);
  expect((await ed.stream(`${path}/stream?after=999`)).status).toBe(409);
  const streams = await Promise.all(Array.from({ length: 50 }, () => ed.stream(`${path}/stream`)));
  onTestFinished(() => streams.forEach((stream) => stream.close()));
  expect(streams.filter(({ status }) => status === 200)).toHaveLength(50);
  expect((await ed.stream(`${path}/stream`)).body).toMatchObject({
    status: 429,
    detail: expect.stringContaining('50 open streams'),
  });
  streams[0].close();
  await vi.waitFor(async () => expect((streams[0] = await ed.stream(`${path}/stream`)).status).toBe(200), {
    timeout: 10_000,
    interval: 700,
  });
});

test.each([
  ['2001:db8:1:2::1', '2001:db8:1:2:ffff::9'],
  ['192.0.2.1', '::ffff:192.0.2.1'],
  ['192.0.2.1:5000', '192.0.2.1:5001'],
])('%s and %s are one address', (first, second) => {
  const limits = new Limits(1, now);
  limits.spend(null, first);
  expect(() => limits.spend(null, second)).toThrow('1 requests a minute');
});

test('releasing a stream twice frees one place', () => {
  const limits = new Limits(1, now);
  const hold = () => limits.holdStream({ playerId: 'p', tokenId: 't', scopes: [] }, '');
  const [release] = Array.from({ length: 50 }, hold);
  release();
  release();
  hold();
  expect(hold).toThrow('50 open streams');
});

test('a limit of 0 turns them all off', async () => {
  const limits = new Limits(0, now, () => Promise.resolve({ endsAt: now(), spent: 2000 }));
  await expect(limits.spendOnEntry(createPlayer, '192.0.2.1')).resolves.toBeUndefined();
  expect(() => {
    for (let n = 0; n < 2000; n++) {
      limits.spend(null, '192.0.2.1');
      limits.holdStream(null, '192.0.2.1');
    }
  }).not.toThrow();
});
