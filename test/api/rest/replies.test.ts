import { afterAll, beforeAll, expect, test } from 'vitest';
import { DATABASES } from '../../support/database.ts';
import { serviceOn, type Player, type TestService } from '../../support/service.ts';
import { puppet, withToys } from '../toys.ts';
import { exchange, soloGame } from '../wire.ts';

let service: TestService;
let ann: Player;
beforeAll(async () => {
  service = await serviceOn(DATABASES.at(-1), { operations: withToys });
  ann = await service.signUp('Ann');
});
afterAll(() => service.close());

test('what is created says where it can be read', async () => {
  const game = await ann.post('/v1/games', { scenario: 'orchard-farm' });
  expect((await ann.get(game.headers.get('location'))).body).toEqual(game.body);
  const part = await ann.post('/v1/toys/a%2Fb/parts', { number: 4 });
  expect(part.headers.get('location')).toBe('/v1/toys/a%2Fb/parts/4');
});

test("a rematch's location is the new game", async () => {
  const { path, play } = await soloGame(ann);
  await play('concede');
  const { headers, body } = await ann.post(`${path}/rematch`);
  expect(headers.get('location')).toBe(`/v1/games/${body.id}`);
});

test('no cache may keep a token or a game', async () => {
  for (const { headers } of [
    await service.post('/v1/players', { name: 'Bo' }),
    await ann.get((await soloGame(ann)).path),
  ]) {
    expect(headers.get('cache-control')).toBe('no-store');
  }
});

test('a 204 has no body', async () => {
  const cy = await service.signUp('Cy');
  expect(await cy.delete('/v1/me')).toMatchObject({ status: 204, body: undefined });
});

test.each([
  ['text/csv', 'text/csv'],
  ['text/csv; charset=utf-8', 'text/csv'],
  ['application/json;q=0.5, text/*', 'text/csv'],
  ['text/csv;q=0.5, application/json', 'application/json'],
  ['*/*', 'application/json'],
  ['image/png', 'application/json'],
])('Accept: %s gives %s', async (accept, type) => {
  const { headers, body } = await service.get('/v1/toys/sheet', { accept });
  expect([headers.get('content-type'), headers.get('vary')]).toEqual([`${type}; charset=utf-8`, 'Accept']);
  expect(body).toEqual(type === 'text/csv' ? '\uFEFFname\r\nZoë\r\n' : { name: 'Zoë' });
});

test('a refusal is a problem with its code and rule', async () => {
  const { status, headers, body } = await (await soloGame(ann)).play('pass');
  expect([status, headers.get('content-type')]).toEqual([422, 'application/problem+json']);
  expect(body).toMatchObject({
    status: 422,
    title: 'Unprocessable Entity',
    rule: expect.stringMatching(/^C\d+$/),
  });
});

test('an unknown route is not found, whatever is sent to it', async () => {
  for (const reply of [
    await service.get('/v1/nothing'),
    await service.post('/v1/nothing', '{'),
    await service.get(`/v1/games/${'x'.repeat(5000)}`),
  ]) {
    expect([reply.status, reply.body.code]).toEqual([404, 'not-found']);
  }
});

test('a wrong method is told the right ones', async () => {
  const { status, headers, body } = await ann.put('/v1/games?limit=1', {});
  expect([status, body.code, headers.get('allow')]).toEqual([405, 'method-not-allowed', 'GET, POST']);
});

test('what is not HTTP, or has huge headers, still gets a problem', async () => {
  expect(await exchange(service.url, 'hello\r\n\r\n')).toMatch(
    /^HTTP\/1.1 400 .*problem\+json.*"invalid-request"/s,
  );
  const { status, body } = await service.post(
    '/v1/players',
    { name: 'Di' },
    { 'x-padding': 'x'.repeat(20_000) },
  );
  expect([status, body.detail]).toEqual([413, expect.stringContaining('16 kB')]);
});

test('a bug gives a 500 that shows only the id under which it is logged', async () => {
  puppet.act = () => Promise.reject(new TypeError('the inner workings'));
  const response = await fetch(`${service.url}/v1/toys/act`);
  const id = response.headers.get('x-request-id');
  expect(response.headers.get('content-type')).toBe('application/problem+json');
  expect(await response.json()).toEqual({
    title: 'Internal Server Error',
    status: 500,
    code: 'internal-error',
    detail: `The service failed. Its log has the cause, under request ${id}.`,
  });
  expect(service.logs.find((line) => line.includes(id))).toContain('the inner workings');
});

test('the tests themselves refuse a reply with an undeclared field or status', async () => {
  puppet.act = async () => ({ done: true, extra: 1 });
  await expect(service.get('/v1/toys/act')).rejects.toThrow(/additional properties/);
  puppet.act = () => Promise.reject(new Error('A bug.'));
  await expect(service.get('/v1/toys/act')).rejects.toThrow(/status is not declared/);
});
