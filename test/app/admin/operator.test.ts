import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { adminOperations } from '../../../src/app/admin/index.ts';
import { createClient } from '../../../src/client/index.ts';
import { concede, organise, soon } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { DUEL, gameOf, ok, pointers, problem, sharedService, SOLO } from '../../support/games.ts';
import { graphqlAt } from '../../support/graphql.ts';
import { operatorOf } from '../../support/operator.ts';
import { send } from '../../support/requests.ts';
import { serviceOn } from '../../support/service.ts';
import { startReceiver } from '../notices/receiver.ts';

describe.each(DATABASES)('on the %s database', (kind) => {
  const here = sharedService(kind, { allowPrivateWebhooks: true });
  let operator, far;
  beforeAll(async () => {
    operator = await operatorOf(here.service);
    far = kind === 'server' ? await here.service.another() : here.service;
  });
  const logOf = async (query = '') => (await ok(operator.get(`/v1/admin/log${query}`))).items;

  test('no route grants the admin scope, and nobody without it can operate', async () => {
    for (const by of [here.ann, operator])
      expect(await pointers(by.post('/v1/me/tokens', { scopes: ['admin'] }))).toEqual(['/scopes/0']);
    const { code } = await ok(operator.post(`/v1/admin/players/${operator.id}/sign-in-links`));
    const lesser = [
      await ok(operator.post('/v1/me/tokens', {})),
      await ok(here.service.post('/v1/sign-in/code', { code })),
      here.ann,
    ];
    for (const { token } of lesser)
      for (const { name } of adminOperations) {
        const ids = Object.fromEntries(
          ['id', 'playerId', 'competitionId']
            .filter((field) => field in adminOperations.find((each) => each.name === name).input.shape)
            .map((field) => [field, 'any']),
        );
        expect(await problem(send(here.service.as(token), name, ids)), name).toBe('403 forbidden');
      }
  });

  test("a suspension stops a player's tokens, streams and webhooks on every instance, until it ends", async () => {
    const rude = await here.service.signUp('Rude');
    const receiver = await startReceiver();
    const hook = await ok(rude.post('/v1/me/webhooks', { url: receiver.url }));
    const { code } = await ok(rude.post('/v1/me/sign-in-codes', { kind: 'recovery' }));
    const stream = await far.as(rude.token).stream('/v1/me/stream');
    onTestFinished(stream.close);
    const socket = graphqlAt(far.url, rude.token).connect().open('subscription { notices { type } }');
    const closed = socket.next().catch((error) => error);

    await ok(operator.post(`/v1/admin/players/${rude.id}/suspend`, { reason: 'Abuse' }));
    expect(await stream.rest()).toEqual([]);
    expect(await closed).toMatchObject({ code: 4403 });
    expect(await problem(far.as(rude.token).get('/v1/me'))).toBe('401 suspended');
    expect(await problem(far.post('/v1/sign-in/code', { code }))).toBe('401 suspended');
    const invite = () => gameOf(here.ann, { seats: [{ side: 'blue', player: rude.id }] });
    await invite();
    await soon(() => here.service.app.database.prisma.job.count({ where: { kind: 'webhook' } })).toBe(0);

    await ok(operator.post(`/v1/admin/players/${rude.id}/restore`));
    const later = await invite();
    const delivered = async () =>
      (await ok(rude.get(`/v1/me/webhooks/${hook.id}/deliveries`))).items.map(({ notice }) => notice.gameId);
    await soon(delivered).toEqual([later.id]);
    expect(await logOf(`?playerId=${rude.id}`)).toMatchObject([
      { action: 'player-restored', by: { id: operator.id } },
      { action: 'player-suspended', by: { id: operator.id }, reason: 'Abuse' },
    ]);
    expect(await problem(operator.post(`/v1/admin/players/${operator.id}/suspend`))).toBe('409 own-account');
  });

  test('a player is found, renamed and let back in once, and their erasure clears the old name from the log', async () => {
    const { id } = await here.service.signUp('Very Offensive');
    expect((await ok(operator.get('/v1/admin/players?search=offens'))).items).toMatchObject([{ id }]);
    await ok(operator.patch(`/v1/admin/players/${id}`, { name: 'Player 7' }));
    const { code } = await ok(operator.post(`/v1/admin/players/${id}/sign-in-links`));
    const replies = await Promise.all([far, here.service].map((on) => on.post('/v1/sign-in/code', { code })));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 401]);
    const { name, token } = replies.find(({ status }) => status === 201).body;
    expect([name, JSON.stringify(await logOf())]).toEqual([
      'Player 7',
      expect.stringContaining('Very Offensive'),
    ]);
    await ok(here.service.as(token).delete('/v1/me'));
    expect(JSON.stringify(await logOf())).not.toMatch(/Offensive|Player 7/);
  });

  test('what is hidden is in no read, list, stream or feed, its games play on, and it comes back whole', async () => {
    const scenario = await ok(here.eve.post('/v1/scenarios', { ...DUEL, name: 'Hateful' }));
    const desk = await organise(here.eve, { name: 'Hateful Cup', format: 'swiss', scenario: scenario.id }, [
      here.ann,
      here.bob,
    ]);
    const [match] = await desk.play(1);
    const live = await far.stream(`${desk.path}/history/stream`);
    onTestFinished(live.close);
    const paths = [`/v1/admin/scenarios/${scenario.id}`, `/v1/admin/competitions/${desk.id}`];
    for (const path of paths) await ok(operator.post(`${path}/hide`));

    await live.rest();
    for (const path of [desk.path, `${desk.path}/record`, `/v1/scenarios/${scenario.id}`])
      expect(await problem(far.get(path))).toBe('404 not-found');
    expect(await problem(here.eve.patch(desk.path, { name: 'Again' }))).toBe('404 not-found');
    await concede(here.bob, match.game);
    const marker = await gameOf(here.ann, SOLO);
    const feed = await far.stream('/v1/feed?after=0');
    onTestFinished(feed.close);
    const lists = await Promise.all(
      ['games', 'competitions', 'scenarios', 'records'].map((list) => ok(far.get(`/v1/${list}`))),
    );
    expect(JSON.stringify([lists, await feed.until(({ gameId }) => gameId === marker.id)])).not.toContain(
      'Hateful',
    );

    for (const path of paths) await ok(operator.post(`${path}/restore`));
    await soon(async () => (await desk.get(`/matches/${match.id}`)).result?.source).toBe('game');
  });

  test('a sole organiser must hand over or archive before erasing, and an operator can appoint another', async () => {
    const sole = await here.service.signUp('Sole');
    const [kept, over] = [
      await organise(sole, { format: 'league' }),
      await organise(sole, { format: 'league' }),
    ];
    await over.post('/archive');
    expect((await sole.delete('/v1/me')).body).toMatchObject({
      code: 'sole-organiser',
      competitions: [kept.id],
    });
    await ok(operator.post(`/v1/admin/competitions/${kept.id}/organisers`, { player: here.ann.id }));
    await ok(sole.delete('/v1/me'));
    await ok(here.ann.patch(kept.path, { name: 'Carried On' }));
  });

  test("an operator sees no running game's hand, and an export lacks its seed and the private key", async () => {
    const game = await gameOf(here.ann, SOLO);
    await ok(game.send('squad', { type: 'deploy' }));
    for (const path of [game.path, `${game.path}/record`])
      expect(await ok(operator.get(path))).toEqual(await ok(here.service.get(path)));
    const { prisma } = here.service.app.database;
    const file = gunzipSync(
      await createClient({ url: far.url, token: operator.token }).adminExport(),
    ).toString();
    expect(file).not.toContain((await prisma.seed.findFirst({ where: { streamId: game.id } })).seed);
    const { publicKey, privateKey } = await prisma.signingKey.findFirst();
    expect([file.includes(publicKey), file.includes(privateKey)]).toEqual([true, false]);
    expect((await logOf())[0]).toMatchObject({ action: 'export-taken', by: { name: 'Olga' } });
  });
});

test('sign-up can be closed, or by an invitation whose uses a race cannot pass', async () => {
  const service = await serviceOn(DATABASES.at(-1), { signup: 'invite' });
  onTestFinished(service.close);
  const operator = await operatorOf(service);
  const join = (name, invitation, on = service) => on.post('/v1/players', { name, invitation });
  expect(await problem(join('Ann'))).toBe('403 invitation-needed');
  const { code } = await ok(operator.post('/v1/admin/invitations', { uses: 2 }));
  expect(await problem(join('Olga', code))).toBe('409 name-taken');
  const replies = await Promise.all(
    ['Ann', 'Bob', 'Cara', 'Dev'].map((name) => join(name, `${service.url}/join#${code}`)),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 403, 403]);

  const fresh = await ok(operator.post('/v1/admin/invitations', {}));
  await service.stop();
  expect(await problem(join('Eli', fresh.code, await service.another({ signup: 'closed' })))).toBe(
    '403 signup-closed',
  );
});
