import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { operations } from '../../../src/app/catalogue.ts';
import { newSigningKey, publicKeyOf } from '../../../src/client/index.ts';
import { findWorkingWebhook } from '../../../src/store/notices/webhooks.ts';
import { upgradeImported } from '../../../src/app/installation/upgrades.ts';
import { organise, soon } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import {
  deployedDuel,
  DUEL,
  gameOf,
  ok,
  pointers,
  problem,
  sharedService,
  SOLO,
} from '../../support/games.ts';
import { approvedApp } from '../../support/oauth.ts';
import { send } from '../../support/requests.ts';

const DAY = 86_400_000;

describe.each(DATABASES)('what an app may do, on the %s database', (kind) => {
  let ahead = 0;
  const now = () => new Date(Date.now() + ahead);
  const here = sharedService(kind, { now, allowPrivateWebhooks: true });
  const appOf = (player, request) => approvedApp(here.service, player, request);

  test('every way to put a key on a seat needs `sign`', async () => {
    const { ann } = here;
    const publicKey = publicKeyOf(newSigningKey());
    const seats = [{ side: 'red', player: 'me', publicKey }];
    const ended = await deployedDuel(ann, here.bob);
    await ok(ended.send('red', { type: 'concede' }));
    const inputs = {
      createGame: { scenario: DUEL, seats },
      forkGame: { gameId: ended.id, at: ended.seq, seats },
      takeSeat: { gameId: (await gameOf(ann, { seats: [] })).id, side: 'red', publicKey },
      addSeatKey: { gameId: (await gameOf(ann, SOLO)).id, side: 'squad', publicKey },
      rematch: { gameId: ended.id, publicKey },
    };
    const takesKey = ({ input }) =>
      JSON.stringify(z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' })).includes('"publicKey"');
    expect(
      operations
        .filter(takesKey)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(Object.keys(inputs).sort());

    const without = await appOf(ann, { scope: 'play organise appoint' });
    const allowed = await appOf(ann, { scope: 'play sign' });
    for (const [name, input] of Object.entries(inputs)) {
      expect(await problem(send(without, name, input)), name).toBe('403 forbidden');
      expect((await ok(send(allowed, name, input))).seats.map((seat) => seat.publicKey)).toContain(publicKey);
    }
  });

  test('adding or removing an organiser needs `appoint`', async () => {
    const { ann, bob, eve } = here;
    const { path, post } = await organise(ann, { format: 'league' });
    await post('/organisers', { player: bob.id });
    const handOver = (app) => [
      () => app.post(`${path}/organisers`, { player: eve.id }),
      () => app.delete(`${path}/organisers/me`),
    ];
    for (const step of handOver(await appOf(ann, { scope: 'play organise sign' })))
      expect(await problem(step())).toBe('403 forbidden');
    for (const step of handOver(await appOf(ann, { scope: 'organise appoint' }))) await ok(step());
    expect((await ok(ann.get(path))).organisers.map(({ id }) => id)).toEqual([bob.id, eve.id]);
  });

  test("a player's own narrow token needs neither", async () => {
    const tokenWith = (scope) => here.ann.post('/v1/me/tokens', { scopes: [scope] });
    expect(await pointers(tokenWith('sign'))).toEqual(['/scopes/0']);
    const bot = here.service.as((await ok(tokenWith('play'))).token);
    await gameOf(bot, { seats: [{ side: 'red', player: 'me', publicKey: publicKeyOf(newSigningKey()) }] });
    const desk = await organise(here.service.as((await ok(tokenWith('organise'))).token), {
      format: 'league',
    });
    await desk.post('/organisers', { player: here.bob.id });
  });

  test('a plan ends with the token that left it, and its player is told of their move', async () => {
    const { path, first, second, ...game } = await deployedDuel(here.ann, here.bob);
    const { player, side } = second;
    const app = await appOf(player);
    const shot = { type: 'shoot', soldier: `${side[0]}1`, target: `${first.side[0]}1` };
    await ok(app.put(`${path}/plan`, { steps: [{ phase: '2', command: shot }] }));
    await ok(app.delete('/v1/me/tokens/current'));
    expect(await problem(player.get(`${path}/plan`))).toBe('404 not-found');

    const { seq } = await ok(game.send(first.side, { type: 'pass', until: '2' }, {}, first.player));
    await soon(async () => (await ok(player.get('/v1/me/notices?waiting=true'))).items).toContainEqual(
      expect.objectContaining({ type: 'your-turn', gameId: game.id, seq }),
    );
    expect(await ok(player.get(path))).toMatchObject({ seq, toAct: [side] });
    expect(await ok(player.get(`${path}/plan/report`))).toMatchObject({
      steps: [{ outcome: 'dropped' }],
      stop: { code: 'withdrawn', detail: expect.stringContaining('token') },
    });
  });

  test('the ports of a loopback address are one app, in old tokens too', async () => {
    const player = await here.service.signUp('Desktop');
    const ports = [];
    for (const port of [8123, 9456])
      ports.push(await appOf(player, { redirect_uri: `http://127.0.0.1:${port}/` }));
    await appOf(player, { redirect_uri: 'https://app.example:8443/' });
    const { prisma } = here.service.app.database;
    const { tokenId: id } = await ok(ports[0].get('/v1/me'));
    await prisma.token.update({ where: { id }, data: { appOrigin: 'http://127.0.0.1:8123' } });
    await upgradeImported(prisma, 1);
    expect((await ok(player.get('/v1/me/apps'))).items.map(({ origin }) => origin)).toEqual([
      'http://127.0.0.1',
      'https://app.example:8443',
    ]);
    await ok(player.delete('/v1/me/apps?origin=http://127.0.0.1:9456'));
    for (const app of ports) expect(await problem(app.get('/v1/me'))).toBe('401 unauthenticated');
  });

  test("an app's token ends after 90 days unused, with its webhooks, and a player's own does not", async () => {
    const player = await here.service.signUp('Idle');
    const [idle, busy] = [
      await appOf(player),
      await appOf(player, { redirect_uri: 'https://busy.example/' }),
    ];
    const hook = await ok(idle.post('/v1/me/webhooks', { url: `${here.service.url}/healthz` }));
    ahead += 89 * DAY;
    await ok(busy.get('/v1/me'));
    ahead += 2 * DAY;
    // The first refusal must not count as a use.
    for (const reply of [await idle.get('/v1/me'), await idle.get('/v1/me')])
      expect([reply.status, reply.body.detail]).toEqual([401, expect.stringContaining('expired')]);
    await ok(busy.get('/v1/me'));
    expect((await ok(player.get('/v1/me/apps'))).items).toMatchObject([{ origin: 'https://busy.example' }]);
    expect(await findWorkingWebhook(here.service.app.database.prisma, hook.id, now())).toBeNull();
  });
});
