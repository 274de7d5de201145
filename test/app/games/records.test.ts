import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '../../../src/client/index.ts';
import { verify } from '../../../src/rulesets/verify.ts';
import { startProxy } from '../../client/proxy.ts';
import { DATABASES } from '../../support/database.ts';
import { deployedDuel, gameOf, ok, playToEnd, pointers, sharedService, SOLO } from '../../support/games.ts';

describe.each(DATABASES)('on the %s database', (kind) => {
  const here = sharedService(kind);
  let solo, duel, hidden, running;

  beforeAll(async () => {
    solo = await gameOf(here.ann, SOLO);
    await playToEnd(here.ann, solo.path);
    duel = await deployedDuel(here.ann, here.bob, { rated: true });
    await ok(duel.send('red', { type: 'concede' }));
    hidden = await gameOf(here.bob, { ...SOLO, visibility: 'private' });
    await ok(hidden.send('squad', { type: 'concede' }));
    running = await gameOf(here.ann, SOLO);
  });

  const idsOf = async (query, reader = here.service) =>
    ((await ok(reader.get(`/v1/records${query}`))) ?? []).map(({ gameId }) => gameId);
  const raw = (path, headers) => new Promise((resolve) => get(here.service.url + path, { headers }, resolve));

  test('the finished games that a reader may see come one to a line, each as its own route gives it', async () => {
    const records = await ok(here.service.get('/v1/records'));
    expect(records).toEqual([
      await ok(here.service.get(`${duel.path}/record`)),
      await ok(here.service.get(`${solo.path}/record`)),
    ]);
    expect(records.map((record) => verify(record).verdict)).toEqual(['sound', 'sound']);
    expect(await idsOf('?player=me', here.bob)).toEqual([hidden.id, duel.id]);
  });

  test('records and games take the same filters', async () => {
    const { updatedAt } = await ok(here.service.get(duel.path));
    const cases = {
      [`player=${here.bob.id}`]: [duel.id],
      'scenario=hamlet-sweep': [solo.id],
      'rated=false': [solo.id],
      [`since=${updatedAt}`]: [duel.id],
      'since=2999-01-01': [],
      'competition=none': [],
      [`after=${duel.id}`]: [solo.id],
    };
    for (const [query, ids] of Object.entries(cases)) {
      expect(await idsOf(`?${query}`), query).toEqual(ids);
      const { items } = await ok(here.service.get(`/v1/games?status=finished&${query}`));
      expect(
        items.map(({ id }) => id),
        query,
      ).toEqual(ids);
    }
    expect(await pointers(here.service.get('/v1/records?since=yesterday'))).toEqual(['/since']);
  });

  test('a download that fails part-way does not pass for a whole one, and the typed client resumes it', async () => {
    const { games } = here.service.app;
    const load = games.load.bind(games);
    let failures = 2;
    const spy = vi.spyOn(games, 'load').mockImplementation(async (id) => {
      if (id !== solo.id || failures-- <= 0) return load(id);
      await new Promise((resolve) => setTimeout(resolve, 100));
      throw new Error('The disk has failed.');
    });
    onTestFinished(() => spy.mockRestore());
    await expect(buffer(await raw('/v1/records'))).rejects.toThrow('aborted');
    const ids = [];
    for await (const { gameId } of createClient({ url: here.service.url }).records()) ids.push(gameId);
    expect(ids).toEqual([duel.id, solo.id]);
  });

  test('the typed client confirms the end, so a proxy that ends a cut download cleanly loses nothing', async () => {
    const proxy = await startProxy(here.service.url);
    onTestFinished(proxy.close);
    const first = JSON.stringify(await ok(here.service.get(`${duel.path}/record`)));
    for (const body of ['', `${first}\n`, `${first}\n{"format":`]) {
      proxy.mishaps.push({ status: 200, headers: { 'content-type': 'application/x-ndjson' }, body });
      const ids = [];
      for await (const { gameId } of createClient({ url: proxy.url }).records()) ids.push(gameId);
      expect(ids).toEqual([duel.id, solo.id]);
    }
  });

  test('a large reply is compressed for whoever accepts that, and a small one never', async () => {
    for (const path of [`${solo.path}/record`, '/v1/records', '/openapi.json']) {
      const [plain, packed] = [await raw(path), await raw(path, { 'accept-encoding': 'br, gzip' })];
      expect([plain, packed].map(({ headers }) => headers['content-encoding'])).toEqual([undefined, 'gzip']);
      expect(plain.headers.vary).toMatch(/Accept-Encoding/);
      expect(gunzipSync(await buffer(packed)).equals(await buffer(plain))).toBe(true);
    }
    expect((await here.ann.get('/v1/me')).headers.has('content-encoding')).toBe(false);
  });

  test("a finished record has an ETag, which lasts until the service's key changes", async () => {
    const path = `${solo.path}/record`;
    const { headers } = await here.service.get(path);
    expect(headers.get('cache-control')).toBe('public, max-age=86400');
    const held = { 'if-none-match': headers.get('etag') };
    const unchanged = await here.service.get(path, held);
    expect([unchanged.status, unchanged.headers.get('vary')]).toEqual([304, 'Accept-Encoding']);
    expect(headers.get('vary')).toBe('Accept-Encoding');
    await here.service.app.keys.rotate();
    expect((await here.service.get(path, held)).status).toBe(200);
  });

  test('no shared cache may keep a private record, and no cache a running one', async () => {
    const own = await here.bob.get(`${hidden.path}/record`);
    expect(own.headers.get('cache-control')).toBe('private, no-cache');
    expect(
      (await here.eve.get(`${hidden.path}/record`, { 'if-none-match': own.headers.get('etag') })).status,
    ).toBe(404);
    const { headers } = await here.ann.get(`${running.path}/record`);
    expect([headers.get('etag'), headers.get('cache-control')]).toEqual([null, 'no-store']);
  });

  test('board.png is a PNG as wide as the SVG, for either game', async () => {
    const client = createClient({ url: here.service.url });
    for (const { id: gameId } of [solo, duel]) {
      const png = Buffer.from(await client.boardPng({ gameId }));
      expect(png.toString('latin1', 1, 4)).toBe('PNG');
      expect(await client.board({ gameId })).toContain(`width="${png.readUInt32BE(16)}"`);
    }
    expect((await here.service.get(`${hidden.path}/board.png`)).status).toBe(404);
  });
});
