import { compactVerify, createLocalJWKSet } from 'jose';
import { describe, expect, test } from 'vitest';
import { createClient, newSigningKey, publicKeyOf } from '../../../src/client/index.ts';
import { verify } from '../../../src/rulesets/verify.ts';
import { organise, soon } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import {
  BOTH_SEATS,
  deployedDuel,
  DUEL,
  gameOf,
  ok,
  pointers,
  problem,
  sharedService,
  SOLO,
} from '../../support/games.ts';
import { restoreTo } from '../../support/restore.ts';

const [deploy, concede] = [{ type: 'deploy' }, { type: 'concede' }];

describe.each(DATABASES)('on the %s database', (kind) => {
  const here = sharedService(kind);
  const keys = () => ok(here.service.get('/v1/keys'));
  const recordOf = (gameId, reader = here.service) => ok(reader.get(`/v1/games/${gameId}/record`));
  const clientOf = ({ token }, more = {}) => createClient({ url: here.service.url, token, ...more });

  function signerOf(player, more = {}) {
    const signingKey = newSigningKey();
    return { ...clientOf(player, { signingKey, ...more }), publicKey: publicKeyOf(signingKey) };
  }

  describe('the service signs', () => {
    test('a receipt and a record, which a stock library checks, before and after its key is rotated', async () => {
      const game = await gameOf(here.ann, SOLO);
      const end = () => ok(game.send('squad', concede, {}, here.ann, { 'idempotency-key': 'end' }));
      const { seq, hash, receipt } = await end();
      expect((await end()).receipt).toBe(receipt);
      const early = await recordOf(game.id);
      await here.service.app.keys.rotate();
      const late = await recordOf(game.id);
      expect(late.signature).not.toBe(early.signature);

      const published = await keys();
      expect(published.keys.map((key) => 'd' in key)).toEqual([false, false]);
      for (const statement of [receipt, early.signature, late.signature]) {
        const { payload } = await compactVerify(statement, createLocalJWKSet(published));
        expect(JSON.parse(Buffer.from(payload))).toMatchObject({ gameId: game.id, seq, hash });
      }
      expect(verify(early, { keys: published, receipt }).verdict).toBe('sound');
      const { privateKey } = await here.service.app.database.prisma.signingKey.findFirst({
        where: { privateKey: { not: null } },
      });
      expect(here.service.logs.join()).not.toContain(privateKey);
    });

    test('so an invented receipt accuses nobody, and a true one shows two histories', async () => {
      const game = await deployedDuel(here.ann, here.bob);
      const { receipt } = await ok(game.send(game.first.side, { type: 'pass' }, {}, game.first.player));
      await restoreTo(here.service, game.id, game.seq);
      await ok(game.send('red', concede));
      const [record, published] = [await recordOf(game.id), await keys()];
      expect(verify(record, { keys: published, receipt })).toMatchObject({
        verdict: 'unsound',
        summary: expect.stringContaining('the service signed two histories'),
      });
      const [header, , signature] = receipt.split('.');
      const claim = Buffer.from(JSON.stringify({ gameId: game.id, seq: 5, hash: '0'.repeat(64) })).toString(
        'base64url',
      );
      expect(verify(record, { keys: published, receipt: [header, claim, signature].join('.') }).verdict).toBe(
        'unreadable',
      );
    });

    test('and the typed client keeps a receipt that a restored log has lost, and says so', async () => {
      const broken = [];
      const client = clientOf(here.ann, { onBrokenReceipt: (each) => broken.push(each.receipt) });
      const { id: gameId, seq } = await client.createGame({ scenario: DUEL, seats: BOTH_SEATS });
      await client.play({ gameId, side: 'red', command: deploy });
      const kept = client.lastReceipt(gameId);
      expect([kept.receipt.split('.').length, await client.checkReceipt(gameId), broken]).toEqual([
        3,
        undefined,
        [],
      ]);

      await restoreTo(here.service, gameId, seq);
      await client.game({ id: gameId });
      for (const side of ['red', 'blue']) await client.play({ gameId, side, command: deploy });
      expect(broken).toEqual([kept, kept, kept]);
      expect(client.lastReceipt(gameId)).toEqual(kept);
      expect((await client.checkReceipt(gameId)).detail).toMatch(
        `no longer holds your move at event ${kept.seq}`,
      );
    });
  });

  describe('a seat with a key', () => {
    async function duel(terms = {}) {
      const [red, blue] = [signerOf(here.ann), signerOf(here.bob)];
      const { id: gameId } = await red.createGame({ scenario: DUEL, seats: [BOTH_SEATS[0]], ...terms });
      await blue.takeSeat({ gameId, side: 'blue' });
      return { red, blue, gameId, path: `/v1/games/${gameId}` };
    }

    test('plays by one option of the typed client, and its token alone can do nothing', async () => {
      const { red, blue, gameId, path } = await duel();
      await red.play({ gameId, side: 'red', command: deploy });
      await blue.play({ gameId, side: 'blue', command: deploy });
      expect(await problem(here.ann.post(`${path}/commands`, { side: 'red', command: concede }))).toBe(
        '422 signature-needed',
      );
      expect(await problem(here.ann.put(`${path}/plan`, { steps: [] }))).toBe('422 no-plans');
      expect(await problem(here.ann.post(`${path}/seats/red/key`, { publicKey: blue.publicKey }))).toBe(
        '409 key-taken',
      );
      const end = () => red.play({ gameId, side: 'red', command: concede }, { idempotencyKey: 'once' });
      expect(await end()).toEqual(await end());
      const report = verify(await recordOf(gameId), {
        keys: await keys(),
        seatKeys: { red: red.publicKey, blue: blue.publicKey },
      });
      expect([report.verdict, report.game.signedSides.map(({ side }) => side)]).toEqual([
        'sound',
        ['red', 'blue'],
      ]);
    });

    test('takes a signature only for its own command, game and point', async () => {
      const { gameId, path } = await duel();
      let sent;
      const key = newSigningKey();
      const held = clientOf(here.eve, {
        signingKey: key,
        fetch: (url, init) =>
          url.endsWith('/commands') ? ((sent = JSON.parse(init.body)), Response.json({})) : fetch(url, init),
      });
      const own = await held.createGame({ scenario: DUEL, seats: BOTH_SEATS });
      const twin = await held.createGame({ scenario: DUEL, seats: BOTH_SEATS });
      await held.play({ gameId: own.id, side: 'red', command: deploy });
      const { expectedSeq, ...signed } = sent;
      const post = (id, change = {}) => here.eve.post(`/v1/games/${id}/commands`, { ...signed, ...change });
      for (const change of [
        { side: 'blue' },
        { entropy: 'chosen' },
        { command: concede, entropy: undefined },
        { signature: 'x' },
      ])
        expect(await problem(post(own.id, change))).toBe('422 bad-signature');
      expect(await problem(post(twin.id))).toBe('422 bad-signature');
      expect(await problem(here.ann.post(`${path}/commands`, signed))).toBe('422 bad-signature');
      expect(await pointers(post(own.id, { salt: undefined }))).toEqual(['/salt']);
      expect((await ok(post(own.id))).seq).toBeGreaterThan(expectedSeq);
      expect(await problem(post(own.id))).toBe('409 stale-seq');
      expect((await recordOf(gameId)).events.some(({ type }) => type === 'declared')).toBe(false);
    });

    test('gives no secret away, and a fork inherits neither keys nor signatures', async () => {
      const { red, blue, gameId } = await duel();
      await red.play({ gameId, side: 'red', command: deploy });
      const {
        toAct: [side],
      } = await blue.play({ gameId, side: 'blue', command: deploy });
      const {
        seq,
        events: [pass],
      } = await { red, blue }[side].play({ gameId, side, command: { type: 'pass', until: '3' } });
      const running = await recordOf(gameId);
      const payload = Buffer.from(pass.data.signature.split('.')[1], 'base64url').toString();
      expect(JSON.stringify(running) + payload).not.toMatch(new RegExp(`until|${pass.secret.salt}`));
      expect(verify(running).verdict).toBe('unfinished');

      await red.play({ gameId, side: 'red', command: concede });
      const fork = await ok(here.eve.post(`/v1/games/${gameId}/forks`, { at: seq, seats: BOTH_SEATS }));
      await ok(here.eve.post(`/v1/games/${fork.id}/commands`, { side: 'red', command: concede }));
      const { signature, ...inherited } = await recordOf(fork.id);
      expect(JSON.stringify(inherited)).not.toMatch(/signature|publicKey/);
      expect(verify(inherited).verdict).toBe('sound');
    });

    test('must sign a take-back, and a seat with no key cannot take back for it', async () => {
      const red = signerOf(here.ann);
      const game = await gameOf(here.ann, { chance: 'reported' });
      await red.play({ gameId: game.id, side: 'red', command: deploy });
      expect(await problem(here.ann.post(`${game.path}/undo`))).toBe('422 signature-needed');
      expect((await red.undo({ gameId: game.id })).undo).toBeNull();
      expect(verify(await recordOf(game.id, here.ann)).verdict).toBe('unfinished');
    });

    test("gets its key in a competition's game and in a rematch", async () => {
      const desk = await organise(here.eve, { format: 'swiss', scenario: DUEL }, [here.ann, here.bob]);
      const [{ game: gameId }] = await desk.play(1);
      const ann = signerOf(here.ann);
      const { side } = (await ann.game({ id: gameId })).seats.find(({ player }) => player.id === here.ann.id);
      await ann.play({ gameId, side, command: deploy });
      await ann.play({ gameId, side, command: concede });
      expect(verify(await recordOf(gameId), { seatKeys: { [side]: ann.publicKey } }).verdict).toBe('sound');
      expect((await ann.rematch({ gameId })).seats.map(({ publicKey }) => publicKey)).toContain(
        ann.publicKey,
      );
    });

    test('ends a plan that was left before it had the key', async () => {
      const { id: gameId, first, second } = await deployedDuel(here.ann, here.bob);
      const waiting = signerOf(second.player);
      await waiting.leavePlan({ gameId, steps: [] });
      await waiting.addSeatKey({ gameId, side: second.side, publicKey: waiting.publicKey });
      await clientOf(first.player).play({ gameId, side: first.side, command: { type: 'pass' } });
      expect((await waiting.planReport({ gameId })).stop.detail).toMatch('a plan cannot sign');
      await soon(() => here.service.app.database.prisma.plan.count({ where: { gameId } })).toBe(0);
      expect((await waiting.game({ id: gameId })).toAct).toEqual([second.side]);
    });

    test("is not conceded by its player's erasure, and takes no key that anyone could sign for", async () => {
      const leaver = await here.service.signUp('Leaver');
      const { id } = await signerOf(leaver).createGame(SOLO);
      await ok(leaver.delete('/v1/me'));
      expect((await ok(here.service.get(`/v1/games/${id}`))).status).toBe('active');
      const seats = [{ ...SOLO.seats[0], publicKey: 'AQ'.padEnd(43, 'A') }];
      expect(await pointers(here.ann.post('/v1/games', { ...SOLO, seats }))).toEqual(['/seats/0/publicKey']);
    });
  });
});
