import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { ALL_DATABASES, freshDatabase } from '../support/database.ts';
import { ok } from '../support/games.ts';
import { instanceOn } from '../support/service.ts';
import { FIXTURES, FOLDERS, importExport, restoreDump } from './fixtures.ts';

const AT = '2026-12-25T11:00:00.000Z';
const LATER = '2026-12-25T12:00:00.123Z';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const read = (release: string, name: string) =>
  readFileSync(`${FIXTURES}/${FOLDERS[release]}/${name}`, 'utf8');
const sqlName = (name: string) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** Each stores a release's fixture with some more rows, given as `[table, row]`. */
const OPENERS = {
  database(release, rows, database) {
    const inserts = rows.map(([kind, row]) => {
      const [table, columns] = [`public.${sqlName(kind)}`, Object.keys(row).map(sqlName)];
      const record = JSON.stringify(
        Object.fromEntries(Object.values(row).map((value, n) => [columns[n], value])),
      );
      return `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM json_populate_record(NULL::${table}, '${record}');`;
    });
    return restoreDump([read(release, 'dump.sql'), ...inserts].join('\n'), database);
  },
  export(release, rows, database) {
    const lines = read(release, 'export.jsonl').trimEnd().split('\n');
    const { counts } = JSON.parse(lines.pop()).end;
    for (const [kind] of rows) counts[kind] = (counts[kind] ?? 0) + 1;
    const body = [...lines, ...rows.map(([kind, row]) => JSON.stringify({ [kind]: row })), ''].join('\n');
    return importExport(body + JSON.stringify({ end: { counts, sha256: sha256(body) } }), database);
  },
};

const cases = Object.keys(OPENERS).flatMap((form) => ALL_DATABASES.map((kind) => [form, kind]));

/** Serves what a release stored. The service's clock is stopped in the past, so that no job runs. */
function upgraded(release: string, form: string, kind, rows) {
  const { owner, tokens } = JSON.parse(read(release, 'keys.json'));
  const opened = { ann: undefined, prisma: undefined };
  beforeAll(async () => {
    const database = await freshDatabase(kind);
    await OPENERS[form](release, rows, database);
    const service = await instanceOn(database.settings, { now: () => new Date(0) });
    Object.assign(opened, { ann: service.as(tokens[owner]), prisma: service.app.database.prisma });
    return () => service.close().then(database.drop);
  });
  return opened;
}

const webhookOf = (playerId: string) => ({
  id: 'hook',
  playerId,
  url: 'http://127.0.0.1:1/',
  secret: 'whsec_',
  createdAt: AT,
});
const jobOf = (kind: string, payload: object) => ({ id: kind, kind, payload, runAt: AT, watches: null });

describe.each(cases)("0.1.0's %s, on the %s database", (form, kind) => {
  const { owner, plan } = JSON.parse(read('0.1.0', 'keys.json'));
  const { gameId, side } = plan;
  const fingerprint = sha256(JSON.stringify(['once', 'deleteWebhook', { webhookId: 'gone' }]));
  const opened = upgraded('0.1.0', form, kind, [
    ['webhook', webhookOf(owner)],
    ['requestKey', { caller: owner, key: sha256('once'), fingerprint, receipt: {}, createdAt: AT }],
    ['job', jobOf('timeout', { gameId, reprievedUntil: Date.parse(LATER) })],
    [
      'job',
      jobOf('webhook', { webhookId: 'hook', notice: { type: 'invited', gameId, side, seq: 1, at: AT } }),
    ],
  ]);
  const jobs = (kind: string) => opened.prisma.job.findMany({ where: { kind } });

  test('answers a retry by its idempotency key, and refuses the key with another request', async () => {
    const remove = async (id, key) =>
      (await opened.ann.delete(`/v1/me/webhooks/${id}`, { 'idempotency-key': key })).status;
    expect([await remove('gone', 'once'), await remove('hook', 'once'), await remove('gone', 'new')]).toEqual(
      [204, 422, 404],
    );
  });

  test("keeps a webhook to the three types that it was sent, in its player's share of the slots", async () => {
    const { items } = await ok(opened.ann.get('/v1/me/webhooks'));
    expect(items).toMatchObject([{ types: ['your-turn', 'invited', 'game-ended'] }]);
    expect(await jobs('webhook')).toMatchObject([{ owner }]);
  });

  test("gives a game's plan and its bot a job each", async () => {
    const { items } = await ok(opened.ann.get('/v1/games?status=active'));
    const { id } = items.find(({ seats }) => seats.some(({ bot }) => bot));
    expect(await jobs('autoplay')).toEqual([]);
    expect(await jobs('plan')).toMatchObject([
      { id: `plan:${gameId}:${side}`, payload: { gameId, side }, watches: gameId, owner },
    ]);
    expect(await jobs('bot')).toMatchObject([
      { id: `bot:${id}`, payload: { gameId: id }, watches: id, owner },
    ]);
  });

  test('keeps the time that was given back after an outage', async () => {
    const [{ payload, runAt }] = await jobs('timeout');
    expect([payload, runAt]).toEqual([{ gameId }, new Date(LATER)]);
  });
});

describe.each(cases)("0.2.0's %s, on the %s database", (form, kind) => {
  const { owner } = JSON.parse(read('0.2.0', 'keys.json'));
  const bare = { type: 'competition-invitation', seq: 2, at: AT, competitionId: 'league' };
  const notice = { ...bare, gameId: '', side: '' };
  const [unrelated, firstVersion, secondVersion] = read('0.2.0', 'export.jsonl').match(
    /(?<=^\{"scenario":\{"id":")[^"]+/gm,
  );
  const attempt = { attempt: 1, at: AT, outcome: 'delivered', status: 200, detail: '', retryAt: null };
  const opened = upgraded('0.2.0', form, kind, [
    ['webhook', { ...webhookOf(owner), types: ['competition-invitation'] }],
    ['webhookDelivery', { id: 'sent', webhookId: 'hook', messageId: 'msg', notice, ...attempt }],
    ['job', jobOf('webhook', { webhookId: 'hook', notice })],
    ['hidden', { id: secondVersion, kind: 'scenario', hiddenAt: AT }],
  ]);

  test('hides the other versions of a hidden scenario', async () => {
    const statusOf = async (id) => (await opened.ann.get(`/v1/scenarios/${id}`)).status;
    expect(await Promise.all([unrelated, firstVersion, secondVersion].map(statusOf))).toEqual([
      200, 404, 404,
    ]);
  });

  test('stores no empty game or side in a notice', async () => {
    const { prisma } = opened;
    const bodies = (await prisma.notice.findMany({ select: { body: true } })).map(({ body }) => body);
    expect(bodies).toHaveLength(86);
    expect(bodies.filter(({ gameId, side }) => gameId === '' || side === '')).toEqual([]);
    expect((await prisma.webhookDelivery.findFirst()).notice).toEqual(bare);
    expect((await prisma.job.findUnique({ where: { id: 'webhook' } })).payload).toEqual({
      webhookId: 'hook',
      notice: bare,
    });
  });

  test('still gives them to clients', async () => {
    const { ann } = opened;
    expect((await ok(ann.get('/v1/me/webhooks/hook/deliveries'))).items).toMatchObject([{ notice }]);
    expect((await ok(ann.get('/v1/me/notices?types=paired'))).items[0]).toMatchObject({
      gameId: '',
      side: '',
    });
    expect((await ok(ann.get('/v1/me/webhooks'))).items).toMatchObject([
      { types: ['competition-invitation'] },
    ]);
  });
});
