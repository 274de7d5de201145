import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { auditInstallation } from '../../../src/app/installation/audit/index.ts';
import { exportInstallation } from '../../../src/app/installation/export.ts';
import { importInstallation } from '../../../src/app/installation/import.ts';
import { readExport } from '../../../src/app/installation/reader.ts';
import { markRestored } from '../../../src/app/restore/restore.ts';
import { readRevocations } from '../../../src/app/restore/revocation-file.ts';
import { createClient, newSigningKey } from '../../../src/client/index.ts';
import { sha256 } from '../../../src/engine/record/digest.ts';
import { verify } from '../../../src/rulesets/verify.ts';
import { addNotices } from '../../../src/store/notices/notices.ts';
import { addPasskey } from '../../support/authenticator.ts';
import { organise, soon } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { deployedDuel, DUEL, eventsOf, gameOf, ok, playToEnd, pointers, SOLO } from '../../support/games.ts';
import { operatorOf } from '../../support/operator.ts';
import { serviceOn } from '../../support/service.ts';
import { quietly } from '../installation/lived-in.ts';
import { startReceiver } from '../notices/receiver.ts';

const [DEPLOY, PASS, CONCEDE] = [{ type: 'deploy' }, { type: 'pass' }, { type: 'concede' }] as const;

const folder = mkdtempSync(join(tmpdir(), 'umpire-restore-'));
afterAll(() => rmSync(folder, { recursive: true }));
let files = 0;

async function started(options = {}) {
  const revocationsFile = join(folder, `${++files}.jsonl`);
  const service = await serviceOn(DATABASES[0], { allowPrivateWebhooks: true, revocationsFile, ...options });
  onTestFinished(service.close);
  return { ...service, revocationsFile };
}

async function backupOf({ app }) {
  let file = '';
  await exportInstallation(app, async (text) => void (file += text), quietly);
  return file;
}

const survivorsOf = async ({ revocationsFile }) =>
  existsSync(revocationsFile) ? readRevocations(revocationsFile) : { revocations: [] };

/** A new service with the backup in it. With no `old` service, it is a planned move. */
async function importedFrom(backup: string, old?) {
  const service = await started();
  const restore = old && (await survivorsOf(old));
  const { restored } = await importInstallation(
    service.app.database,
    readExport(backup.split('\n')),
    quietly,
    restore,
  );
  return { ...service, restored };
}

const restoreInPlace = ({ app }) => markRestored(app, [], quietly);
const reportOn = async (reader, { path }) => verify(await ok(reader.get(`${path}/record`)));
const cardsIn = (events) => events.flatMap(({ data, secret }) => data.card ?? secret?.card ?? []);

describe('the deal', () => {
  test('is renewed in every seeded game that has not ended, and no other game changes', async () => {
    const old = await started();
    const ann = await old.signUp('Ann');
    const renewed = [await gameOf(ann), await gameOf(ann, SOLO), await gameOf(ann, { seats: [] })];
    const untouched = [await gameOf(ann), await gameOf(ann, { chance: 'reported' })];
    await ok(untouched[0].send('red', CONCEDE));
    const copy = await importedFrom(await backupOf(old), old);

    expect(copy.restored).toEqual({ renewedDeals: 3, redoneActs: 0, toldPlayers: 1 });
    for (const { path } of untouched) expect(await eventsOf(copy, path)).toEqual(await eventsOf(old, path));
    for (const { path, seq, status, commitment } of renewed) {
      const added = (await eventsOf(copy, path)).slice(seq);
      expect(added.map(({ type }) => type)).toEqual([
        'deal-renewed',
        ...(status === 'active' ? ['to-act'] : []),
      ]);
      expect(added[0].data.commitment).not.toBe(commitment);
      expect((await ok(copy.get(path))).commitment).toBe(added[0].data.commitment);
    }
    expect(await auditInstallation(copy.app.database, quietly)).toMatchObject({ verdict: 'sound' });
  });

  test('keeps the cards that were drawn, and does not repeat those that were seen after the backup', async () => {
    const old = await started();
    const ann = await old.signUp('Ann');
    const game = await gameOf(ann, SOLO);
    const { seq } = await ok(game.send('squad', DEPLOY, { entropy: 'heads' }));
    const { state } = await ok(ann.get(game.path));
    const backup = await backupOf(old);
    await playToEnd(ann, game.path);
    const seen = await eventsOf(ann, game.path);

    const copy = await importedFrom(backup, old);
    const again = copy.as(ann.token);
    expect((await ok(again.get(game.path))).state).toEqual(state);
    expect(JSON.stringify(await eventsOf(again, game.path))).not.toContain(seen.at(-1).data.seed);
    await playToEnd(again, game.path);
    const dealt = await eventsOf(again, game.path);
    expect(dealt.slice(0, seq)).toEqual(seen.slice(0, seq));
    expect(cardsIn(dealt.slice(seq))).not.toEqual(cardsIn(seen.slice(seq)));
    expect(await reportOn(again, game)).toMatchObject({
      verdict: 'sound',
      summary: expect.stringContaining(`renewed after a restore, at seq ${seq + 1}.`),
    });
    const { items } = await ok(again.get(`${game.path}/commentary?after=${seq}`));
    expect(items[0].text).toContain('restored from a backup');
    await ok(again.get(`${game.path}/luck`));
  });

  test('takes entropy once from each side after each renewal, and survives a move between two restores', async () => {
    const first = await started();
    const [ann, bob] = [await first.signUp('Ann'), await first.signUp('Bob')];
    const game = await deployedDuel(ann, bob, { rated: true });
    const pass = (service, { side, player }, entropy) =>
      game.send(side, PASS, { entropy }, service.as(player.token));
    await restoreInPlace(first);
    expect((await ok(ann.get(game.path))).entropyWanted).toEqual(['red', 'blue']);
    expect((await ok(pass(first, game.first, 'one'))).entropyWanted).toEqual([game.second.side]);
    await ok(pass(first, game.second, undefined));
    expect(await pointers(pass(first, game.first, 'two'))).toEqual(['/entropy']);

    const second = await importedFrom(await backupOf(first));
    expect(await eventsOf(second, game.path)).toEqual(await eventsOf(first, game.path));
    await restoreInPlace(second);
    await ok(pass(second, game.first, 'three'));
    await ok(game.send('red', CONCEDE, {}, second.as(ann.token)));
    const { verdict, unchecked } = await reportOn(second, game);
    expect([verdict, unchecked.filter(({ topic }) => topic === 'restore').length]).toEqual(['sound', 2]);
  });

  test.each([
    ['with no key', {}],
    ['with a key', { signingKey: newSigningKey() }],
  ])(
    'gets its entropy from the typed client of a seat %s, and from only one of two devices',
    async (_, more) => {
      const service = await started();
      const { token } = await service.signUp('Ann');
      const [phone, laptop] = [1, 2].map(() => createClient({ url: service.url, token, ...more }));
      const { id: gameId } = await phone.createGame(SOLO);
      await phone.play({ gameId, side: 'squad', command: DEPLOY });
      await restoreInPlace(service);
      await phone.options({ gameId });
      await laptop.game({ id: gameId });
      const move = { gameId, side: 'squad', command: { type: 'end-turn' } } as const;
      const played = await phone.play(move, { idempotencyKey: 'once' });
      expect(played.events[0].data.entropy).toMatch(/^[0-9a-f]{32,}$/);
      expect(await phone.play(move, { idempotencyKey: 'once' })).toEqual(played);
      const conceded = await laptop.play({ ...move, command: CONCEDE });
      expect(conceded.events[0].data.entropy).toBeUndefined();
      expect(verify(await phone.record({ gameId })).verdict).toBe('sound');
    },
  );

  test('leaves plans and bots playing, and starts the clock again', async () => {
    let ahead = 0;
    const service = await started({ now: () => new Date(Date.now() + ahead) });
    const [ann, bob] = [await service.signUp('Ann'), await service.signUp('Bob')];
    const planned = await deployedDuel(ann, bob);
    await ok(planned.second.player.put(`${planned.path}/plan`, { steps: [] }));
    const againstBot = await gameOf(ann, {
      seats: [
        { side: 'red', player: 'me' },
        { side: 'blue', bot: 'greedy' },
      ],
    });
    const clocked = await deployedDuel(ann, bob, { clock: { secondsPerMove: 3600 } });
    const read = ({ path }) => ok(ann.get(path));
    ahead = 3_000_000;
    await restoreInPlace(service);

    const passed = await ok(planned.send(planned.first.side, PASS, {}, planned.first.player));
    await soon(async () => (await read(planned)).seq).toBeGreaterThan(passed.seq);
    const deployed = await ok(againstBot.send('red', DEPLOY, { entropy: 'heads' }));
    expect(deployed.entropyWanted).toEqual([]);
    await soon(async () => (await read(againstBot)).seq).toBeGreaterThan(deployed.seq);
    const { deadline, updatedAt } = await read(clocked);
    expect(Date.parse(deadline) - Date.parse(updatedAt)).toBe(3_600_000);
    ahead += 3_601_000;
    await soon(async () => (await read(clocked)).result?.reason).toBe('timed-out');
    expect((await reportOn(ann, clocked)).verdict).toBe('sound');
  });
});

test("the operator's export holds no seed of a running game, and still restores, even as a move", async () => {
  const old = await started();
  const [ann, operator] = [await old.signUp('Ann'), await operatorOf(old)];
  const [running, renewed, ended] = [await gameOf(ann, SOLO), await gameOf(ann, SOLO), await gameOf(ann)];
  await ok(ended.send('red', CONCEDE));
  await ok(renewed.send('squad', DEPLOY));
  await restoreInPlace(old);
  await ok(running.send('squad', DEPLOY));
  const backup = gunzipSync(
    await createClient({ url: old.url, token: operator.token }).adminExport(),
  ).toString();
  const seeds = await old.app.database.prisma.seed.findMany();
  expect(seeds.filter(({ seed }) => backup.includes(seed)).map(({ seed }) => sha256(seed))).toEqual([
    ended.commitment,
  ]);

  for (const copy of [await importedFrom(backup, old), await importedFrom(backup)]) {
    expect(copy.restored.renewedDeals).toBe(2);
    expect(await auditInstallation(copy.app.database, quietly)).toMatchObject({ verdict: 'sound' });
    for (const game of [running, renewed]) {
      for (const type of ['end-turn', 'concede'])
        await ok(game.send('squad', { type }, {}, copy.as(ann.token)));
      expect(await reportOn(copy, game)).toMatchObject({
        verdict: 'sound',
        summary: expect.stringContaining('cannot be checked'),
      });
    }
    expect(await backupOf(copy)).toContain(running.id);
  }
});

describe('revocations', () => {
  test('are kept as ids alone, and a restore does not undo them', async () => {
    const old = await started();
    const operator = await operatorOf(old);
    const [ann, gone, rude, pardoned] = await Promise.all(
      ['Ann', 'Gone', 'Rude', 'Pardoned'].map((name) => old.signUp(name)),
    );
    const leaked = await ok(ann.post('/v1/me/tokens', { label: 'leaked', scopes: ['read'] }));
    const { code } = await ok(ann.post('/v1/me/sign-in-codes', { kind: 'recovery' }));
    const hook = await ok(ann.post('/v1/me/webhooks', { url: (await startReceiver()).url }));
    const passkey = await addPasskey(old, ann);
    const invitation = await ok(operator.post('/v1/admin/invitations', {}));
    const scenario = await ok(ann.post('/v1/scenarios', DUEL));
    const league = await organise(ann, { format: 'league' }, ['Dorothy', 'Edwin']);
    const guest = (name) => `${league.path}/entrants/${league.idOf(name)}`;
    const game = await deployedDuel(ann, gone);
    await ok(ann.delete(`${guest('Edwin')}/name`));
    await ok(ann.patch(guest('Edwin'), { name: 'Eddie' }));
    await ok(operator.post(`/v1/admin/players/${pardoned.id}/suspend`, {}));
    const kids = async (service) => (await ok(service.get('/v1/keys'))).keys.map(({ kid }) => kid);
    const [retired] = await kids(old);
    const backup = await backupOf(old);

    await old.app.keys.rotate();
    await ok(ann.delete(`/v1/me/tokens/${leaked.id}`));
    expect(readFileSync(old.revocationsFile, 'utf8')).toContain(leaked.id);
    await ok(old.post('/v1/sign-in/code', { code }));
    await ok(ann.delete(`/v1/me/webhooks/${hook.id}`));
    await ok(ann.delete(`/v1/me/passkeys/${passkey.id}`));
    await ok(ann.delete(`${guest('Dorothy')}/name`));
    await ok(gone.delete('/v1/me'));
    await ok(operator.delete(`/v1/admin/invitations/${invitation.id}`));
    await ok(operator.post(`/v1/admin/players/${rude.id}/suspend`, { reason: 'Swearing' }));
    await ok(operator.post(`/v1/admin/players/${pardoned.id}/restore`, {}));
    await ok(operator.post(`/v1/admin/scenarios/${scenario.id}/hide`, {}));
    expect(readFileSync(old.revocationsFile, 'utf8')).toMatch(
      /^(\{"at":"[^"]+","act":"[a-z-]+","subject":"[\w/-]{36,}"\}\n)+$/,
    );

    const copy = await importedFrom(backup, old);
    const statusOf = async ({ token }) => (await copy.as(token).get('/v1/me')).status;
    expect(await Promise.all([ann, leaked, gone, rude, pardoned].map(statusOf))).toEqual([
      200, 401, 401, 401, 200,
    ]);
    expect((await copy.as(rude.token).get('/v1/me')).body.detail).toContain('suspended');
    expect((await copy.post('/v1/sign-in/code', { code })).status).toBe(401);
    expect((await copy.get(`/v1/scenarios/${scenario.id}`)).status).toBe(404);
    for (const [by, path] of [
      [ann, '/v1/me/webhooks'],
      [ann, '/v1/me/passkeys'],
      [operator, '/v1/admin/invitations'],
    ])
      expect((await ok(copy.as(by.token).get(path))).items).toEqual([]);
    expect(await kids(copy)).toEqual([expect.not.stringContaining(retired), retired]);
    const stored = await backupOf(copy);
    expect(['"Gone"', 'Dorothy', 'Eddie'].map((name) => stored.includes(name))).toEqual([false, false, true]);
    await soon(async () => (await ok(copy.get(game.path))).result?.reason).toBe('conceded');
  });

  test("erase again a guest's and a player's clubs and reasons, and leave the others", async () => {
    const old = await started();
    const [ann, gone] = await Promise.all(['Ann', 'Gone'].map((name) => old.signUp(name)));
    const league = await organise(ann, { format: 'league' });
    for (const [who, club] of [
      ['Dorothy', 'Hull'],
      [gone, 'York'],
      ['Edwin', 'Leeds'],
    ]) {
      const { id: entrant } = await league.enter(who, club);
      await league.post('/adjustments', { entrant, points: -1, reason: `Late from ${club}` });
    }
    const backup = await backupOf(old);
    await ok(ann.delete(`${league.path}/entrants/${league.idOf('Dorothy')}/name`));
    await ok(gone.delete('/v1/me'));

    const copy = await importedFrom(backup, old);
    const listOf = async (part) => (await ok(copy.get(`${league.path}/${part}`))).items;
    expect((await listOf('entrants')).map(({ club }) => club)).toEqual([null, null, 'Leeds']);
    expect((await listOf('adjustments')).map(({ reason }) => reason)).toEqual([
      '(erased)',
      '(erased)',
      'Late from Leeds',
    ]);
  });

  test("take again a name that an operator took, and keep an operator's name that the backup has", async () => {
    const old = await started();
    const operator = await operatorOf(old);
    const [rude, earlier] = [await old.signUp('Rude Word'), await old.signUp('Worse Word')];
    const rename = ({ id }, name) => ok(operator.patch(`/v1/admin/players/${id}`, { name }));
    await rename(earlier, 'Mended');
    const backup = await backupOf(old);
    await rename(rude, 'Polite');
    expect(readFileSync(old.revocationsFile, 'utf8')).not.toMatch(/Word|Polite/);

    const copy = await importedFrom(backup, old);
    const namesIn = (service) =>
      Promise.all([rude, earlier].map(async ({ token }) => (await ok(service.as(token).get('/v1/me'))).name));
    const names = await namesIn(copy);
    expect(names).toEqual([expect.stringMatching(/^Player [0-9a-f]{8}$/), 'Mended']);
    expect((await copy.as(rude.token).patch('/v1/me', { name: 'Rude Word' })).status).toBe(403);
    expect(await namesIn(await importedFrom(await backupOf(copy), old))).toEqual(names);
  });

  test('delete a competition again, or hide it without its names if the backup has results', async () => {
    const old = await started();
    const [ann, bob] = [await old.signUp('Ann'), await old.signUp('Bob')];
    const paired = await organise(
      ann,
      { name: 'Secret Cup', format: 'swiss', rounds: 1, games: 'seeded', scenario: 'orchard-farm' },
      [ann, bob],
    );
    await paired.play(1);
    await paired.post('/organisers', { player: bob.id });
    const [{ game }] = (await paired.get('/matches')).items;
    const played = await organise(ann, { name: 'Secret League', format: 'league' }, ['Dorothy', 'Edwin']);
    const match = await played.post('/matches', {
      home: played.idOf('Dorothy'),
      away: played.idOf('Edwin'),
      result: { outcome: 'home' },
    });
    const backup = await backupOf(old);
    await ok(ann.delete(`${paired.path}/organisers/${bob.id}`));
    await ok(ann.delete(`${played.path}/matches/${match.id}`));
    for (const { path } of [paired, played]) await ok(ann.delete(path));

    const copy = await importedFrom(backup, old);
    for (const { path } of [paired, played]) expect((await copy.get(path)).status).toBe(404);
    expect((await ok(copy.get('/v1/competitions'))).items).toEqual([]);
    expect(await backupOf(copy)).not.toMatch(/Secret|Dorothy/);
    await soon(async () => (await ok(copy.get(`/v1/games/${game}`))).status).toBe('cancelled');
    expect(await auditInstallation(copy.app.database, quietly)).toMatchObject({ verdict: 'sound' });
  });

  test('remove an organiser, erase a description and withdraw a scenario again', async () => {
    const old = await started();
    const [ann, bob, operator] = [await old.signUp('Ann'), await old.signUp('Bob'), await operatorOf(old)];
    const scenario = await ok(ann.post('/v1/scenarios', DUEL));
    const erased = await organise(ann, { format: 'league', description: 'At my house' });
    const edited = await organise(ann, { format: 'league', description: 'Mondays' });
    await erased.post('/organisers', { player: bob.id });
    const backup = await backupOf(old);
    await ok(ann.patch(erased.path, { description: null }));
    await ok(ann.patch(edited.path, { description: 'Tuesdays' }));
    await ok(ann.delete(`${erased.path}/organisers/${bob.id}`));
    await ok(ann.post(`/v1/scenarios/${scenario.id}/withdraw`));
    for (const act of ['hide', 'restore'])
      await ok(operator.post(`/v1/admin/scenarios/${scenario.id}/${act}`, {}));

    const copy = await importedFrom(backup, old);
    expect(await ok(copy.get(erased.path))).toMatchObject({
      description: null,
      organisers: [{ id: ann.id }],
    });
    expect((await ok(copy.get(edited.path))).description).toBe('Mondays');
    expect((await copy.as(bob.token).patch(erased.path, { name: 'Mine' })).status).toBe(403);
    const { body } = await copy.as(ann.token).post('/v1/games', { scenario: scenario.id });
    expect(JSON.stringify(body)).toContain('has been withdrawn');
    expect(await auditInstallation(copy.app.database, quietly)).toMatchObject({ verdict: 'sound' });
  });

  test('leave out a recovery code that a repeated request only gave a new secret', async () => {
    const service = await started();
    const ann = await service.signUp('Ann');
    const make = () =>
      ok(ann.post('/v1/me/sign-in-codes', { kind: 'recovery' }, { 'idempotency-key': 'again' }));
    expect((await make()).id).toBe((await make()).id);
    expect(existsSync(service.revocationsFile)).toBe(false);
  });

  test('wait in the database while their file cannot be written, and survive a line that was cut short', async () => {
    const blocked = join(folder, 'blocked');
    writeFileSync(blocked, '');
    const path = join(blocked, 'revocations.jsonl');
    const service = await started({ revocationsFile: path });
    const players = [await service.signUp('Ann'), await service.signUp('Bob')];
    await ok(players[0].delete('/v1/me'));
    expect(service.logs.filter((line) => line.includes('REVOCATIONS_FILE'))).toHaveLength(1);

    rmSync(blocked);
    await soon(async () => existsSync(path) && readFileSync(path, 'utf8')).toContain(players[0].id);
    await service.app.revocations.copy();
    writeFileSync(path, '{"at":"20', { flag: 'a' });
    await ok(players[1].delete('/v1/me'));
    const { revocations, badLines } = await readRevocations(path);
    const erased = revocations.filter(({ act }) => act === 'player-erased').map(({ subject }) => subject);
    expect([new Set(erased), badLines.length]).toEqual([new Set(players.map(({ id }) => id)), 1]);
  });
});

test('whoever is to move is told again, with either kind of cards', async () => {
  const receiver = await startReceiver();
  const old = await started();
  const [ann, bob] = [await old.signUp('Ann'), await old.signUp('Bob')];
  const games = [await gameOf(ann, SOLO), await gameOf(ann, { chance: 'reported' })];
  const duel = await deployedDuel(ann, bob);
  for (const player of [ann, bob])
    await ok(player.post('/v1/me/webhooks', { url: receiver.url, types: ['your-turn'], exclude: ['fork'] }));
  const { cursor } = (await ok(ann.get('/v1/me/notices'))).items.at(-1);

  const copy = await importedFrom(await backupOf(old), old);
  expect((await ok(copy.as(ann.token).get('/v1/me/webhooks'))).items).toMatchObject([{ exclude: ['fork'] }]);
  const idsOf = (items) => items.map(({ id, gameId }) => id ?? gameId).sort();
  await soon(async () => idsOf(receiver.received.map(({ body }) => JSON.parse(body)))).toEqual(
    idsOf([...games, duel]),
  );
  const { items } = await ok(copy.as(ann.token).get(`/v1/me/notices?types=your-turn&after=${cursor}`));
  expect(idsOf(items)).toEqual(expect.arrayContaining(idsOf(games)));
});

test('every player is told of a restore, and no webhook that was waiting is sent', async () => {
  const receiver = await startReceiver((reply, count) => reply.writeHead(count === 1 ? 500 : 200).end());
  // With its clock stopped, this service never retries.
  const then = new Date();
  const old = await started({ now: () => then });
  const [ann, bob] = [await old.signUp('Ann'), await old.signUp('Bob')];
  const hook = await ok(bob.post('/v1/me/webhooks', { url: receiver.url }));
  await gameOf(ann, { seats: [{ side: 'blue', player: bob.id }] });
  const deliveries = async (service) =>
    (await ok(service.as(bob.token).get(`/v1/me/webhooks/${hook.id}/deliveries`))).items;
  await soon(() => deliveries(old)).toMatchObject([{ retryAt: expect.any(String) }]);

  const copy = await importedFrom(await backupOf(old), old);
  for (const { token } of [ann, bob])
    expect((await ok(copy.as(token).get('/v1/me/notices?types=service-restored'))).items).toMatchObject([
      { text: expect.stringContaining('restored from a backup') },
    ]);
  // This is what a job that was part-way through many notices does when it runs again.
  const notice = { type: 'paired', seq: 1, at: then.toISOString() };
  await addNotices(copy.app.database.prisma, [{ playerId: bob.id, stream: hook.id, notice }]);
  await soon(() => deliveries(copy)).toMatchObject([{ outcome: 'delivered' }, { retryAt: null }]);
  await soon(() => copy.app.database.prisma.job.count({ where: { kind: 'webhook' } })).toBe(0);
  expect(receiver.received.map(({ body }) => JSON.parse(body).type)).toEqual(['invited', 'service-restored']);
});
