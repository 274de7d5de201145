import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { operations } from '../../../src/app/catalogue.ts';
import { createClient, newSigningKey } from '../../../src/client/index.ts';
import { addPasskey } from '../../support/authenticator.ts';
import { concede, organise } from '../../support/competition.ts';
import { BOTH_SEATS, deployedDuel, DUEL, gameOf, ok, playToEnd, SOLO } from '../../support/games.ts';
import { approvedApp } from '../../support/oauth.ts';
import { operatorOf } from '../../support/operator.ts';
import { browserKeys } from '../../support/push.ts';

export const quietly = () => undefined;

const until = (holds) => vi.waitUntil(holds, { timeout: 30_000 });

/** Gives a service something of everything, and waits until its jobs are at rest. `hookUrl` must answer. */
export async function liveIn(service, hookUrl: string) {
  const [ann, bob, zoe, gone] = [
    await service.signUp('Ann'),
    await service.signUp('__proto__'),
    await service.signUp('Zoë "♠" 🎲'),
    await service.signUp('Gone'),
  ];
  await ok(bob.post('/v1/me/webhooks', { url: hookUrl }));
  const reader = await ok(ann.post('/v1/me/tokens', { label: 'a reader', scopes: ['read'] }));
  const scenario = await ok(ann.post('/v1/scenarios', { ...DUEL, name: 'Duel à deux' }));

  const finished = await gameOf(ann);
  await playToEnd(ann, finished.path);
  const fork = await ok(
    ann.post(`${finished.path}/forks`, { at: 8, seats: [{ side: 'red', player: 'me' }] }),
  );
  const tried = await ok(zoe.post(`${finished.path}/forks`, { at: 8, try: true, seats: BOTH_SEATS }));
  const rematch = await ok(ann.post(`${finished.path}/rematch`));
  const solo = await gameOf(zoe, { ...SOLO, visibility: 'private' });
  const deploy = (by) => solo.send('squad', { type: 'deploy' }, {}, by, { 'idempotency-key': 'deploy' });
  await service.app.keys.rotate();
  const deployed = await ok(deploy(zoe));
  const reported = await gameOf(ann, { chance: 'reported' });
  const takenBack = await gameOf(ann, {
    chance: 'reported',
    seats: [BOTH_SEATS[0], { side: 'blue', player: zoe.id }],
  });
  await ok(zoe.post(`${takenBack.path}/seats/blue`));
  await ok(takenBack.send('red', { type: 'deploy' }));
  await ok(takenBack.send('blue', { type: 'deploy' }, { dice: [1] }, zoe));
  for (const [by, route] of [
    [ann, 'undo'],
    [zoe, 'undo/decline'],
    [zoe, 'undo'],
    [ann, 'undo'],
    [ann, 'undo'],
  ])
    await ok(by.post(`${takenBack.path}/${route}`));
  const invitation = await gameOf(ann, { seats: [{ side: 'blue', player: bob.id }] });
  const declined = await gameOf(ann, { seats: [{ side: 'blue', player: zoe.id }] });
  await ok(zoe.post(`${declined.path}/seats/blue/decline`));
  const clocked = await deployedDuel(ann, bob, { clock: { secondsPerMove: 3600 } });
  const planned = await deployedDuel(ann, zoe);
  await ok(planned.second.player.put(`${planned.path}/plan`, { steps: [] }));
  await ok(planned.second.player.delete(`${planned.path}/plan`));
  await ok(planned.second.player.put(`${planned.path}/plan`, { steps: [] }));
  const againstBot = await gameOf(ann, {
    seats: [
      { side: 'red', player: 'me' },
      { side: 'blue', bot: 'greedy' },
    ],
  });
  const rated = [
    await deployedDuel(ann, bob, { rated: true }),
    await deployedDuel(gone, zoe, { rated: true }),
  ];
  await concede(bob, rated[0].id);
  // The second of these rematches replaces the first.
  const cancelled = [];
  for (const asker of [ann, bob]) {
    const { id } = await ok(asker.post(`${rated[0].path}/rematch`));
    await ok(asker.post(`/v1/games/${id}/cancel`));
    cancelled.push({ id });
  }
  await concede(zoe, rated[1].id);
  await ok(gone.delete('/v1/me'));

  const swiss = await organise(ann, { format: 'swiss', scenario: scenario.id, rated: true }, [bob, zoe]);
  const [match] = await swiss.play(1);
  await concede(bob, match.game);
  await until(async () => (await swiss.get(`/matches/${match.id}`)).result !== null);
  await swiss.rule(match, 'draw');
  await swiss.post('/entrants', { player: ann.id });
  const league = await organise(bob, { format: 'league' }, ['Ædla', 'Cy']);
  await ok(league.send('home,away,home_score,away_score\nÆdla,Cy,3,1\n'));
  await ok(league.send('round,home,away,result\nFinal,Edlla,Cy,1-0\n'));
  const mended = await ok(league.send('round,home,away,result\nFinal,Edla,Cy,1-0\n', '?replace=true'));
  await league.post(`/entrants/${mended.mendedNames[0].entrant.id}/merge`, { into: league.idOf('Ædla') });
  await league.enter('Dot', 'York');
  await league.post('/adjustments', { entrant: league.idOf('Dot'), points: -1, reason: 'Late' });
  await ok(league.send('us,them,result\nDot,Cy,1-1\n', '?columns[home]=us&columns[away]=them'));
  const weekend = await organise(
    ann,
    {
      format: 'swiss',
      description: 'Doors at 9.\nAsk for Zoë.',
      maxEntrants: 2,
      margins: [{ atLeast: 5, win: 4 }],
      tieBreakRules: 'fide-2026',
    },
    ['Dot', 'Eve', 'Finn', 'Gus'],
  );
  await weekend.post(`/entrants/${weekend.idOf('Dot')}/drop`);
  await ok(ann.patch(`${weekend.path}/schedule/1`, { date: '2026-03-14', scenario: scenario.id }));
  await weekend.rule((await weekend.play(1))[0], 'home', { home: 7, away: 1 });
  const ladder = await organise(ann, { format: 'ladder' }, ['Dot']);
  const mistaken = await ladder.post('/attempts', { entrant: ladder.idOf('Dot'), score: 99 });
  await ok(ann.delete(`${ladder.path}/attempts/${mistaken.id}`));
  const cup = await organise(ann, { format: 'knockout' }, ['Dot', 'Eve', 'Finn', 'Gus']);
  await cup.play(1);
  await ok(ann.delete(`${cup.path}/rounds/1`));
  const semis = await cup.play(1);
  for (const semi of semis) await cup.rule(semi, 'home');
  await cup.play(2);
  await cup.rule(semis[0], 'away');
  await cup.post('/archive');
  const deleted = await organise(ann, { format: 'league' }, ['Dot']);
  await ok(ann.delete(deleted.path));

  const signing = createClient({ url: service.url, token: zoe.token, signingKey: newSigningKey() });
  const signed = await signing.createGame(SOLO);
  await signing.play({ gameId: signed.id, side: 'squad', command: { type: 'deploy' } });
  const revised = await ok(
    ann.post(`/v1/scenarios/${scenario.id}/versions?listed=false`, { ...DUEL, name: 'Duel revu' }),
  );
  await ok(ann.post(`/v1/scenarios/${revised.id}/withdraw`));
  await addPasskey(service, zoe);
  await ok(zoe.post('/v1/me/sign-in-codes', { kind: 'recovery' }));
  await ok(
    (await approvedApp(service, bob)).post('/v1/me/webhooks', {
      url: hookUrl,
      types: ['ruling'],
      exclude: ['fork'],
    }),
  );
  const [operator, rude] = [await operatorOf(service), await service.signUp('Rude')];
  const spam = await organise(rude, { format: 'league' });
  await ok(operator.post(`/v1/admin/competitions/${spam.id}/hide`));
  await ok(operator.post(`/v1/admin/competitions/${league.id}/organisers`, { player: zoe.id }));
  await ok(operator.post(`/v1/admin/players/${rude.id}/suspend`, { reason: 'Spam' }));
  await ok(operator.post('/v1/admin/invitations', { days: 365 }));
  await ok(operator.get('/v1/push-key'));
  await ok(operator.post('/v1/me/push-subscriptions', { endpoint: hookUrl, keys: browserKeys().keys }));

  const { prisma } = service.app.database;
  const lasting = ['sweep', 'timeout', 'plan', 'bot'];
  const lost = { startedAt: new Date(Date.now() - 2000), endedAt: new Date() };
  await prisma.outage.create({ data: { id: 'outage', ...lost } });
  await prisma.ratingCutover.create({ data: { id: 'idle', at: lost.endedAt } });
  await service.app.heartbeat.beat();
  await until(async () => (await prisma.job.count({ where: { kind: { notIn: lasting } } })) === 0);

  const games = [
    finished,
    fork,
    tried,
    rematch,
    solo,
    reported,
    takenBack,
    invitation,
    declined,
    clocked,
    planned,
    againstBot,
    signed,
    ...rated,
    ...cancelled,
  ];
  const ids = {
    games: [...games.map(({ id }) => id), match.game],
    competitions: [swiss.id, league.id, weekend.id, ladder.id, cup.id, deleted.id, spam.id],
    players: [ann, bob, zoe, gone].map(({ id }) => id),
    scenarios: [scenario.id, revised.id],
    webhooks: (await ok(bob.get('/v1/me/webhooks'))).items.map(({ id }) => id),
  };
  const tokens = [undefined, ann.token, bob.token, zoe.token, gone.token, reader.token, rude.token];
  // A notice has no cursor until it is first read.
  for (const player of [ann, bob, zoe]) await ok(player.get('/v1/me/notices'));
  return {
    ann,
    bob,
    zoe,
    ids,
    tokens,
    match,
    finished,
    solo,
    deploy,
    deployed,
    clocked,
    planned,
    againstBot,
  };
}

const FILTERS = {
  '/v1/games': ['player=me', 'toAct=me', 'invited=me', 'joinable=true', 'status=active', 'ruleset=countdown'],
  '/v1/competitions': ['organiser=me', 'player=me', 'invited=me', 'format=swiss'],
  '/v1/players': ['name=ann', 'name=__PROTO__'],
};

/** A review is asked for again until it is ready. */
async function settledReply(url: string, token?: string) {
  for (; ; await sleep(50)) {
    const reply = await fetch(url, { headers: token ? { authorization: `Bearer ${token}` } : {} });
    const text = await reply.text();
    if (!text.startsWith('{"status":"working"')) return { ok: reply.ok, status: reply.status, text };
  }
}

/**
 * What every GET route says: a list to every caller, and one thing to each until somebody may see it.
 * A new route is covered without anyone adding it.
 */
export async function answersOf(service, { ids, tokens, match }) {
  const paths = operations
    .filter(({ kind, route }) => kind === 'query' && route.method === 'GET')
    .flatMap(({ route }) => {
      const path = route.path.replace('{number}', '1').replace('{match}', match.id);
      const [, owner] = /(\w+)\/\{id\}/.exec(path) ?? [];
      if (owner) return ids[owner].map((id) => path.replace('{id}', id));
      return [path, ...(FILTERS[path] ?? []).map((filter) => `${path}?${filter}`)];
    });
  const answers = {};
  async function ask(path: string) {
    const isAboutOne = /[\da-f-]{36}/.test(path);
    for (const [caller, token] of tokens.entries()) {
      const { ok, status, text } = await settledReply(service.url + path, token);
      answers[`${caller} ${path}`] = `${status} ${text}`.replace(/"lastUsedAt":[^,}]+/g, '');
      if (ok && isAboutOne) return;
    }
  }
  // A few at a time, since a caller whose heavy queries queue for long is refused.
  const waiting = paths.values();
  await Promise.all(
    [1, 2, 3].map(async () => {
      for (const path of waiting) await ask(path);
    }),
  );
  return answers;
}

/** Each table's rows, as sorted text. */
export async function rowsOf({ prisma }, tables: Iterable<string>) {
  const rows = {};
  for (const table of tables) {
    const found = await prisma.$queryRawUnsafe(`SELECT to_jsonb(t)::text AS row FROM ${table} t`);
    rows[table] = found.map(({ row }) => row).sort();
  }
  return rows;
}

/** Changes an append-only table, as only its owner could. */
export async function tamper({ prisma }, table: string, sql: string) {
  await prisma.$executeRawUnsafe(`ALTER TABLE ${table} DISABLE TRIGGER USER`);
  await prisma.$executeRawUnsafe(sql);
  await prisma.$executeRawUnsafe(`ALTER TABLE ${table} ENABLE TRIGGER USER`);
}
