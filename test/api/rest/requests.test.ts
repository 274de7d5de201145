import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DATABASES } from '../../support/database.ts';
import { serviceOn, type Player, type TestService } from '../../support/service.ts';
import { withToys } from '../toys.ts';
import { exchange, soloGame } from '../wire.ts';

const MEGABYTE = 1024 * 1024;
const PARTS = '/v1/toys/t/parts';
const pointers = ({ body }) => body.errors?.map(({ pointer }) => pointer);

describe.each(DATABASES)('on the %s database', (kind) => {
  let service: TestService;
  let ann: Player;
  beforeAll(async () => {
    service = await serviceOn(kind, { operations: withToys });
    ann = await service.signUp('Ann');
  });
  afterAll(() => service.close());

  test('path and query values arrive as the types of their fields', async () => {
    const { body } = await service.get(
      '/v1/toys/a%2Fb/parts/3?at=-2&ratio=0.5&flag=false&text=1+%C3%AB&sizes=1&sizes=2',
    );
    expect(body).toEqual({
      toyId: 'a/b',
      number: 3,
      at: -2,
      ratio: 0.5,
      flag: false,
      text: '1 ë',
      sizes: [1, 2],
    });
  });

  test.each([
    ...[
      'at=1.5',
      'at=1.0',
      'at=',
      'at',
      'at=1e2',
      'at=0x10',
      'at=01',
      'at=%201',
      'at=1&at=1',
      `at=${'9'.repeat(400)}`,
    ],
    ...['flag=1', 'ratio=Infinity', 'text=a&text=b', 'text=%00', 'sizes=1&sizes=x'],
    ...['colour=red', 'toyId=other', 'ticket=x', '__proto__=1', 'constructor=1'],
  ])('the query %.20s is refused, and the fault names its parameter', async (query) => {
    const reply = await service.get(`${PARTS}/1?${query}`);
    expect([reply.status, reply.body.code, pointers(reply)]).toEqual([
      400,
      'invalid-request',
      [`/${query.split('=')[0]}`],
    ]);
  });

  test.each(['/v1/games/%zz', '/v1/games/%E0%A4', `${PARTS}/1?text=%zz`, `${PARTS}/1?text=%FF`])(
    'the bad escape in %s is refused',
    async (path) => {
      const { status, body } = await service.get(path);
      expect([status, body.detail]).toEqual([400, expect.stringContaining('% escape')]);
    },
  );

  test('faults in the query and in the body are listed together', async () => {
    const reply = await ann.post(`${PARTS}?number=1`, { number: '2', colour: 'red' });
    expect(pointers(reply)).toEqual(['/number', '/colour']);
    expect(pointers(await ann.post(`${PARTS}?x=1`, { number: '2', colour: 'red' }))).toEqual([
      '/x',
      '/colour',
      '/number',
    ]);
  });

  test.each(['toyId', 'id', '__proto__', 'constructor'])(
    'a body field called %s is unknown',
    async (field) => {
      const { body } = await ann.post(PARTS, `{"${field}":"t"}`);
      expect(body.errors).toEqual([{ pointer: `/${field}`, detail: 'is not a known field' }]);
    },
  );

  test('a field called __proto__ is unknown deep in a body too', async () => {
    const { path } = await soloGame(ann);
    const reply = await ann.post(
      `${path}/commands`,
      '{"side":"british","command":{"type":"concede","__proto__":{}}}',
    );
    expect(pointers(reply)).toEqual(['/command/__proto__']);
  });

  test('a DELETE with a field in its body is refused, and does nothing', async () => {
    expect(pointers(await ann.request('DELETE', '/v1/me', { dryRun: true }))).toEqual(['/dryRun']);
    expect((await ann.get('/v1/me')).status).toBe(200);
  });

  test('an empty body is accepted where no field is required, with or without a JSON type', async () => {
    expect((await ann.post(PARTS)).status).toBe(201);
    expect((await ann.post(PARTS, '')).status).toBe(201);
    expect((await service.post('/v1/players', '')).body.errors).toEqual([
      { pointer: '/name', detail: 'is required' },
    ]);
  });

  test.each([
    ['a byte-order mark', '\uFEFF{"number":7}', 'application/json; charset=UTF-8'],
    ["curl's default type", '{"number":7}', 'application/x-www-form-urlencoded'],
  ])('JSON with %s is read', async (_what, text, type) => {
    expect((await ann.post(PARTS, text, { 'content-type': type })).body).toEqual({ number: 7 });
  });

  test.each([
    ['is not JSON', '{"number":', {}, 'not valid JSON'],
    ['is not UTF-8', Buffer.from('{"notes":"\xe9"}', 'latin1'), {}, 'not valid UTF-8'],
    ['is null', 'null', {}, 'a JSON object'],
    ['is a list', '[]', {}, 'a JSON object'],
    ['has another type', '{}', { 'content-type': 'text/plain' }, 'Content-Type: application/json'],
    ['has a broken type', '{}', { 'content-type': 'json' }, 'Content-Type'],
    ['is compressed', gzipSync('{}'), { 'content-encoding': 'gzip' }, 'compressed'],
    ['holds a lone surrogate', '{"notes":"\\ud800"}', {}, 'lone surrogate'],
    ['is nested 33 deep', `{"notes":${'['.repeat(32)}${']'.repeat(32)}}`, {}, '32 deep'],
    ['is nested 33 deep in an unknown field', `{"other":${'['.repeat(32)}${']'.repeat(32)}}`, {}, '32 deep'],
    ['is a list nested 33 deep', '['.repeat(33) + ']'.repeat(33), {}, '32 deep'],
    ['is nested 400,000 deep', `{"notes":${'['.repeat(4e5)}${']'.repeat(4e5)}}`, {}, '32 deep'],
  ])('a body that %s is refused with the cause', async (_what, text, headers, cause) => {
    const { status, body } = await ann.post(PARTS, text, headers);
    expect([status, body.code, body.detail]).toEqual([
      400,
      'invalid-request',
      expect.stringContaining(cause),
    ]);
  });

  test('a body may be nested 32 deep', async () => {
    expect((await ann.post(PARTS, `{"notes":${'['.repeat(31)}${']'.repeat(31)}}`)).status).toBe(201);
  });

  test('a JSON body may be 1 MB, and a client that sends far more still reads the refusal', async () => {
    expect((await ann.post(PARTS, '{}'.padEnd(MEGABYTE))).status).toBe(201);
    for (const size of [MEGABYTE + 1, 20 * MEGABYTE]) {
      const { status, body } = await ann.post(PARTS, '{}'.padEnd(size));
      expect([status, body.code, body.detail]).toEqual([413, 'too-large', expect.stringContaining('1 MB')]);
    }
  });

  test('a file arrives as the bytes that were sent, up to 5 MB, however it is labelled', async () => {
    const file = Buffer.alloc(5 * MEGABYTE, Buffer.from([0xff, 0xfe, 0, 0xe9]));
    const send = (bytes, type) => ann.post('/v1/toys/sheet?dryRun=true', bytes, { 'content-type': type });
    for (const type of ['text/csv; charset=utf-16', 'application/vnd.ms-excel']) {
      expect((await send(file, type)).body).toEqual({
        size: file.length,
        start: [0xff, 0xfe, 0, 0xe9],
        dryRun: true,
      });
    }
    expect((await send(Buffer.alloc(file.length + 1), 'text/csv')).body.detail).toContain('5 MB');
    expect((await send('--x--', 'multipart/form-data; boundary=x')).body.detail).toContain('the file itself');
  });

  test('a fault in a body that is one whole field points into the body as it was sent', async () => {
    const scenario = JSON.parse(readFileSync('scenarios/orchard-farm.json', 'utf8'));
    const reply = await ann.post('/v1/scenarios', { ...scenario, name: 7 });
    expect([pointers(reply), reply.body.detail]).toEqual([['/name'], expect.stringMatching(/^\/name: /)]);
    expect((await ann.post('/v1/scenarios')).body).toMatchObject({
      errors: [{ pointer: '' }],
      detail: expect.stringMatching(/^The body: /),
    });
  });

  test('a missing or bad token is 401 before any fault in the request', async () => {
    for (const headers of [{}, { authorization: 'Bearer nonsense' }, { authorization: ann.token }]) {
      for (const body of ['{', ' '.repeat(MEGABYTE + 1)]) {
        const reply = await service.post(`${PARTS}?x=1`, body, headers);
        expect([reply.status, reply.headers.get('www-authenticate')]).toEqual([
          401,
          expect.stringMatching(/^Bearer/),
        ]);
      }
    }
  });

  test('a bad token is refused even where none is needed', async () => {
    expect((await service.as('nonsense').get('/v1/games')).status).toBe(401);
    expect((await service.get('/v1/me', { authorization: `bearer ${ann.token}` })).status).toBe(200);
  });

  test('an Idempotency-Key reaches the operation', async () => {
    const make = (key) => ann.post('/v1/games', { scenario: 'orchard-farm' }, { 'idempotency-key': key });
    expect((await make('one')).body.id).toBe((await make('one')).body.id);
    for (const key of ['', 'two words', 'k'.repeat(256)]) expect((await make(key)).status).toBe(400);
  });

  test('a request that offers HTTP/2 is answered as usual, body and all', async () => {
    const head = `POST ${PARTS} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${ann.token}\r\nConnection: Upgrade, close\r\nUpgrade: h2c`;
    const reply = await exchange(service.url, `${head}\r\nContent-Length: 12\r\n\r\n{"number":7}`);
    expect(reply).toMatch(/^HTTP\/1.1 201 .*\{"number":7\}$/s);
  });
});
