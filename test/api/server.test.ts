import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { createServer } from '../../src/api/server.ts';
import { DATABASES } from '../support/database.ts';
import { operatorOf } from '../support/operator.ts';
import { serviceOn, type TestService } from '../support/service.ts';
import { puppet, withToys } from './toys.ts';
import { soloGame } from './wire.ts';

const PAGE = '<!doctype html><title>Client</title>';
const BROWSER = { accept: 'text/html,*/*;q=0.8' };

let service: TestService;
let folder: string;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'umpire-web-'));
  await mkdir(join(folder, 'assets'));
  await writeFile(join(folder, 'index.html'), PAGE);
  await writeFile(join(folder, 'assets/main-1a2b.js'), 'export {};');
  service = await serviceOn(DATABASES.at(-1), {
    webFolder: folder,
    operations: withToys,
    metricsToken: 'scraper',
  });
});
afterAll(async () => {
  await service.close();
  await rm(folder, { recursive: true });
});

test.each(['/', '/games/abc?at=3', '/documents'])(
  'a browser at %s gets the web client, checked afresh each time',
  async (path) => {
    const { status, body, headers } = await service.get(path, BROWSER);
    expect([status, body, headers.get('cache-control')]).toEqual([200, PAGE, 'no-cache']);
  },
);

test("a browser's mistake under the API or the assets is not found, and nor is a program's elsewhere", async () => {
  const paths = [
    '/v1/nothing',
    '/v2',
    '/docs/nothing',
    '/graphql/x',
    '/assets/old.js',
    '/assets/..%2f..%2fpackage.json',
  ];
  for (const path of paths) expect((await service.get(path, BROWSER)).body.code, path).toBe('not-found');
  expect((await service.get('/games/abc', { accept: 'application/json' })).body.code).toBe('not-found');
  expect((await service.get('/game/abc')).body.code).toBe('not-found');
});

test('a hashed asset is cached for good', async () => {
  const { headers } = await service.get('/assets/main-1a2b.js');
  expect([headers.get('content-type'), headers.get('cache-control')]).toEqual([
    expect.stringContaining('javascript'),
    'public, max-age=31536000, immutable',
  ]);
});

test('with no web client built, / leads to the docs', async () => {
  const bare = await serviceOn(DATABASES.at(-1), { webFolder: join(folder, 'nothing') });
  onTestFinished(bare.close);
  const { status, headers } = await bare.get('/');
  expect([status, headers.get('location')]).toEqual([302, '/docs']);
});

test('the docs show the OpenAPI document, and all that they load is served here', async () => {
  const { body: document } = await service.get('/openapi.json');
  expect(document.openapi).toBe('3.1.0');
  expect((await service.get('/docs/json')).body).toEqual(document);
  const links = (await service.get('/docs')).body
    .match(/(?<=(src|href)=")[^"]+/g)
    .map((link) => new URL(link, `${service.url}/docs`));
  expect(links.length).toBeGreaterThan(2);
  for (const { origin, pathname } of links)
    expect([origin, (await service.get(pathname)).status]).toEqual([service.url, 200]);
});

test('pages get a strict policy that asks for no https', async () => {
  const { headers } = await service.get('/', BROWSER);
  expect(headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure/);
  expect([headers.get('x-content-type-options'), headers.get('strict-transport-security')]).toEqual([
    'nosniff',
    null,
  ]);
});

test('a browser on another origin may send any request, and read any reply', async () => {
  const origin = { origin: 'http://club.example' };
  const asked = {
    ...origin,
    'access-control-request-method': 'DELETE',
    'access-control-request-headers': 'authorization,idempotency-key',
  };
  const preflight = await service.request('OPTIONS', '/v1/me', undefined, asked);
  expect(Object.fromEntries(preflight.headers)).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-allow-methods': expect.stringContaining('DELETE'),
    'access-control-allow-headers': 'authorization,idempotency-key',
  });
  for (const path of ['/v1/games', '/v1/me', '/v1/nothing', '/v1/games/%zz']) {
    expect((await service.get(path, origin)).headers.get('access-control-allow-origin'), path).toBe('*');
  }
  expect((await service.get('/v1/me', origin)).headers.get('access-control-expose-headers')).toMatch(
    /Location.*Retry-After/,
  );
});

test("metrics need their own token or an operator's, and theirs opens nothing else", async () => {
  const scraper = service.as('scraper');
  const callers = [
    service,
    service.as('scrape'),
    await service.signUp('Pat'),
    await operatorOf(service),
    scraper,
  ];
  const replies = await Promise.all(callers.map((caller) => caller.get('/metrics')));
  expect(replies.map(({ status }) => status)).toEqual([401, 401, 403, 200, 200]);
  expect((await scraper.get('/v1/me')).status).toBe(401);
});

test('a server starts however long its parts take to load', async () => {
  const closing = AbortSignal.abort();
  const context = { app: service.app, limits: undefined, readers: undefined, closing };
  const server = await createServer(context, pino({ level: 'silent' }), {
    operations: [],
    webFolder: folder,
  });
  onTestFinished(() => server.close());
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  await expect(server.register(async () => void (await vi.advanceTimersByTimeAsync(600_000)))).resolves.toBe(
    server,
  );
});

test('metrics count by operation and status, and never by id', async () => {
  const { id, path } = await soloGame(await service.signUp('Ann'));
  const stream = await service.stream(`${path}/stream`);
  await service.get(path);
  await service.get(`/${id}`);
  const { body } = await service.as('scraper').get('/metrics');
  stream.close();
  expect(body).toContain('umpire_http_request_duration_seconds_count{operation="game",status="200"} 1');
  expect(body).toContain('umpire_http_requests_open{operation="gameEvents"} 1');
  expect(body).toContain('process_resident_memory_bytes');
  expect(body).not.toContain(id);
});

test("a request is one line of JSON, under its proxy's id if that is plain", async () => {
  const { headers } = await service.get('/v1/games?limit=0', { 'x-request-id': 'edge-42' });
  expect(headers.get('x-request-id')).toBe('edge-42');
  const lines = () =>
    service.logs.map((line) => JSON.parse(line)).filter(({ requestId }) => requestId === 'edge-42');
  await vi.waitFor(() =>
    expect(lines()).toMatchObject([
      { level: 'info', method: 'GET', operation: 'games', status: 400, ms: expect.any(Number) },
    ]),
  );
  expect((await service.get('/healthz', { 'x-request-id': 'a "b"' })).headers.get('x-request-id')).toMatch(
    /^[\da-f-]{36}$/,
  );
});

test("the log holds no name or token, even from the database's own errors", async () => {
  const { token } = await service.signUp('Philippa');
  await service.post('/v1/players', '{"name":"Philippa"');
  await service.get(`/Philippa?token=${token}`);
  const failures = [
    ({ database }) => database.prisma.$queryRaw`SELECT ${'Philippa'}::text::int`,
    ({ database }) => database.prisma.player.create({ data: { name: 'Philippa' } }),
    () => Promise.reject(new Error(`No luck with ${token}`)),
  ];
  for (puppet.act of failures) expect((await fetch(`${service.url}/v1/toys/act`)).status).toBe(500);
  expect(service.logs.join('')).toContain('22P02');
  expect(service.logs.join('')).not.toMatch(/Philippa|umpire_token/);
});
