import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { exportInstallation } from '../../../src/app/installation/export.ts';
import { importInstallation } from '../../../src/app/installation/import.ts';
import { readExport } from '../../../src/app/installation/reader.ts';
import { readUncopied } from '../../../src/store/restore/revocations.ts';
import { organise, soon } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { BOTH_SEATS, deployedDuel, gameOf, ok, pointers, problem } from '../../support/games.ts';
import { operatorOf } from '../../support/operator.ts';
import { startPushService } from '../../support/push.ts';
import { serviceOn, type TestService } from '../../support/service.ts';
import { quietly } from '../installation/lived-in.ts';
import { leadToLoopback } from './receiver.ts';

const PATH = '/v1/me/push-subscriptions';
const HOUR = 3_600_000;

describe.each(DATABASES)('on the %s database', (kind) => {
  let service: TestService;
  let ann, bob;
  let pairs = 0;
  // The clock moves only when a test moves it, so a retry waits for the test.
  let time = Date.now();
  const options = {
    allowPrivateWebhooks: true,
    now: () => new Date(time),
    publicUrl: 'https://club.example',
  };

  beforeAll(async () => void (service = await serviceOn(kind, options)));
  afterAll(() => service.close());
  beforeEach(async () => {
    [ann, bob] = [await service.signUp(`Ann ${++pairs}`), await service.signUp(`Bob ${pairs}`)];
  });

  async function subscribe(player, status?) {
    const { subscription, received, close } = await startPushService(status);
    onTestFinished(close);
    const { id } = await ok(player.post(PATH, subscription));
    return { id, subscription, received, types: () => received.map(({ message }) => message.type) };
  }

  /** Moves the clock on, and waits until no push or warning is due. */
  async function settle(ms = 0, { app } = service) {
    time += ms;
    app.jobsDue.signal();
    const where = { kind: { in: ['push', 'timeout'] }, runAt: { lte: new Date(time) } };
    await soon(() => app.database.prisma.job.count({ where })).toBe(0);
  }

  const invite = (by = ann) => gameOf(by, { seats: [BOTH_SEATS[0], { side: 'blue', player: bob.id }] });
  const listed = async (player) => (await ok(player.get(PATH))).items.map(({ id }) => id);

  test('each browser is sent an invitation, a turn and a pairing, encrypted and signed, and nothing else', async () => {
    const [phone, laptop] = [await subscribe(bob), await subscribe(bob)];
    const game = await invite();
    await settle();
    await ok(bob.post(`${game.path}/seats/blue`));
    await ok(game.send('red', { type: 'deploy' }));
    await settle();
    await ok(game.send('red', { type: 'concede' }));
    const league = await organise(ann, { format: 'league' }, ['Cy', 'Di']);
    const { id } = await league.post('/entrants', { player: bob.id });
    await settle();
    await ok(bob.post(`${league.path}/entrants`, { player: 'me' }));
    await league.post('/matches', { home: id, away: league.idOf('Cy') });
    await settle();

    expect(phone.types()).toEqual(['invited', 'your-turn', 'competition-invitation', 'paired']);
    expect(laptop.types()).toEqual(phone.types());
    const [invited, turn, , paired] = phone.received;
    expect(turn.message).toEqual({
      type: 'your-turn',
      title: 'Your move',
      body: `Your move in Duel against ${ann.name}.`,
      path: `/games/${game.id}`,
    });
    expect(paired.message).toMatchObject({
      body: 'Winter League: You are paired with Cy.',
      path: `/competitions/${league.id}`,
    });
    expect(turn.sender).toEqual({ ...(await ok(bob.get('/v1/push-key'))), contact: 'https://club.example' });
    expect(turn.headers).toMatchObject({ 'content-encoding': 'aes128gcm', topic: invited.headers.topic });
    expect(paired.headers.topic).not.toBe(turn.headers.topic);
  });

  test('a clock that runs low is told once for each move, to the player who is to act', async () => {
    const game = await deployedDuel(ann, bob, { clock: { secondsPerMove: 4 * 3600 } });
    const [first, second] = [await subscribe(game.first.player), await subscribe(game.second.player)];
    await settle(3 * HOUR - 1000);
    expect(first.types()).toEqual([]);
    await settle(1000);
    await settle(HOUR / 2);
    expect([first.types(), second.types()]).toEqual([['clock-low'], []]);

    await ok(game.send(game.first.side, { type: 'pass' }, {}, game.first.player));
    await settle(HOUR);
    await settle(2 * HOUR);
    expect([first.types(), second.types()]).toEqual([['clock-low'], ['your-turn', 'clock-low']]);
    await settle(HOUR);
    expect((await ok(ann.get(game.path))).result).toMatchObject({ reason: 'timed-out' });
  });

  test('a failure is retried with current names, until it is dealt with or hidden', async () => {
    const { received } = await subscribe(bob, () => 503);
    const game = await invite();
    await settle();
    await ok(ann.patch('/v1/me', { name: `Annabel ${pairs}` }));
    await settle(1000);
    const about = (id) => received.filter(({ message }) => message.path.endsWith(id));
    expect(about(game.id).map(({ message }) => message.body.includes('Annabel'))).toEqual([false, true]);

    const spam = await organise(ann, { format: 'league' });
    await spam.post('/entrants', { player: bob.id });
    await settle();
    expect(about(spam.id)).toHaveLength(1);
    await ok((await operatorOf(service)).post(`/v1/admin/competitions/${spam.id}/hide`));
    await ok(bob.post(`${game.path}/seats/blue`));
    const sent = received.length;
    await settle(HOUR);
    expect(received).toHaveLength(sent);
  });

  test.each([404, 410])('a subscription is dropped when its push service answers %i', async (status) => {
    await subscribe(bob, () => status);
    await invite();
    await settle();
    expect(await listed(bob)).toEqual([]);
  });

  test('a subscription ends with its token, pauses in a suspension, and goes with its player', async () => {
    const expiresAt = new Date(time + HOUR).toISOString();
    const [revoked, expiring] = [
      await ok(bob.post('/v1/me/tokens', { scopes: ['read'] })),
      await ok(bob.post('/v1/me/tokens', { expiresAt })),
    ];
    const narrow = service.as(revoked.token);
    const ended = [
      await subscribe(narrow),
      await subscribe(service.as(expiring.token)),
      await subscribe(bob),
    ];
    const kept = await subscribe(bob);
    expect(await listed(narrow)).toEqual([ended[0].id]);
    for (const other of [narrow, ann]) expect((await other.delete(`${PATH}/${kept.id}`)).status).toBe(404);
    await ok(narrow.delete('/v1/me/tokens/current'));
    await ok(bob.delete(`${PATH}/${ended[2].id}`));
    await settle(HOUR);
    expect(await listed(bob)).toEqual([kept.id]);

    const [operator, game] = [await operatorOf(service), await invite()];
    await settle();
    await ok(bob.post(`${game.path}/seats/blue`));
    await ok(operator.post(`/v1/admin/players/${bob.id}/suspend`, { reason: 'Spam' }));
    await ok(game.send('red', { type: 'deploy' }));
    await settle();
    await ok(operator.post(`/v1/admin/players/${bob.id}/restore`));
    await invite();
    await settle();
    expect([...ended, kept].map(({ types }) => types())).toEqual([[], [], [], ['invited', 'invited']]);

    await ok(bob.delete('/v1/me'));
    expect(await service.app.database.prisma.pushSubscription.count({ where: { playerId: bob.id } })).toBe(0);
  });

  test('a browser has one player, a player has 20 browsers, and bad keys are refused', async () => {
    const { subscription } = await subscribe(ann);
    const { id } = await ok(bob.post(PATH, subscription));
    expect([await listed(ann), await listed(bob)]).toEqual([[], [id]]);

    const another = (n) => bob.post(PATH, { ...subscription, endpoint: subscription.endpoint + n });
    for (let n = 1; n < 20; n++) await ok(another(n));
    expect(await problem(another(20))).toBe('409 too-many-push-subscriptions');
    await ok(another(19));

    const keys = { p256dh: `B${'A'.repeat(86)}`, auth: 'short' };
    expect(await pointers(ann.post(PATH, { ...subscription, keys }))).toEqual(['/keys/p256dh', '/keys/auth']);
  });

  test('a copy keeps the key and the subscriptions that still stand, and by default reaches no private address', async () => {
    const [kept, deleted] = [await subscribe(bob), await subscribe(bob)];
    const key = await ok(bob.get('/v1/push-key'));
    async function exported(hostSecrets) {
      let file = '';
      await exportInstallation(service.app, async (text) => void (file += text), quietly, { hostSecrets });
      return file;
    }
    expect(await exported(false)).not.toMatch(/pushKey|pushSubscription/);
    const backup = await exported(true);
    await ok(bob.delete(`${PATH}/${deleted.id}`));
    const noted = await readUncopied(service.app.database.prisma, 'a file');
    const revocations = noted.map(({ at, act, subject }) => ({ at: at.toISOString(), act, subject }));

    const copy = await serviceOn(kind, { ...options, allowPrivateWebhooks: false });
    onTestFinished(copy.close);
    await importInstallation(copy.app.database, readExport(backup.split('\n')), quietly, { revocations });
    const player = copy.as(bob.token);
    expect([await ok(player.get('/v1/push-key')), await listed(player)]).toEqual([key, [kept.id]]);

    expect(await pointers(player.post(PATH, deleted.subscription))).toEqual(['/endpoint']);
    leadToLoopback('push.example');
    const endpoint = deleted.subscription.endpoint.replace('127.0.0.1', 'push.example');
    await ok(player.post(PATH, { ...deleted.subscription, endpoint }));
    await invite(copy.as(ann.token));
    await settle(0, copy);
    const where = { kind: 'push', owner: bob.id };
    expect(await copy.app.database.prisma.job.count({ where })).toBe(2);
    expect([kept.received, deleted.received]).toEqual([[], []]);
  });
});
