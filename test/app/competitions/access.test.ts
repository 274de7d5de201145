import { beforeAll, describe, expect, test } from 'vitest';
import { competitionOperations } from '../../../src/app/competitions/index.ts';
import { organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { DUEL, ok, problem } from '../../support/games.ts';

const routes = competitionOperations.filter(({ route }) => route.path.startsWith('/v1/competitions/{id}'));
const writes = routes.filter(({ kind }) => kind === 'mutation');
const reads = routes.filter(({ kind }) => kind !== 'mutation');

describe.each(DATABASES.slice(-1))('on the %s database', (kind) => {
  const here = venue(kind);
  let event, callers, send, seq;

  beforeAll(async () => {
    const [organiser, home, away, rival, stranger] = await here.players(5);
    event = await organise(organiser, { format: 'knockout', scenario: DUEL, games: 'none' }, [
      rival,
      home,
      away,
    ]);
    const match = (await event.play(1)).find((each) => each.away);
    await ok(home.put(`${event.path}/matches/${match.id}/result`, { outcome: 'home' }));
    await organise(stranger, { format: 'league' });
    const narrow = await ok(organiser.post('/v1/me/tokens', { scopes: ['read'] }));
    callers = { stranger, rival, 'read-only organiser': here.service.as(narrow.token) };
    ({ seq } = await event.get(''));

    const entrant = event.idOf(home);
    const bodies = {
      updateCompetition: { name: 'Mine' },
      addOrganiser: { player: 'me' },
      cutToKnockout: { size: 2 },
      addEntrant: { name: 'Guest' },
      linkGuest: { player: 'me' },
      updateEntrant: { club: 'Mine' },
      requestBye: { round: 2 },
      pairRound: { number: 2 },
      editDraft: { matches: [{ home: entrant }] },
      addMatch: { home: entrant, away: event.idOf(away) },
      setResult: { outcome: 'away' },
      adjustPoints: { entrant, points: -9, reason: 'Spite' },
      startAttempt: { entrant },
      mergeEntrants: { into: event.idOf(away) },
      scoreAttempt: { score: 1 },
      importResults: 'home,away,result\nA,B,1-0',
    };
    const values = {
      id: event.id,
      entrant,
      match: match.id,
      number: 1,
      round: 2,
      player: organiser.id,
      attempt: 'any',
    };
    send = (who, { name, kind, route }, id = event.id) => {
      const path = route.path.replace(/\{(\w+)\}/g, (_, field) => ({ ...values, id })[field]);
      if (kind === 'subscription') return who.stream(path).then((stream) => (stream.close(), stream));
      return who.request(
        route.method,
        path,
        bodies[name],
        route.consumes && { 'content-type': route.consumes },
      );
    };
  });

  test.each(writes)('$name is refused to all who have no part in it', async (operation) => {
    expect(await problem(send(here.service, operation))).toBe('401 unauthenticated');
    for (const [name, who] of Object.entries(callers))
      expect(await problem(send(who, operation)), name).toBe('403 forbidden');
    expect(await problem(send(callers.stranger, operation, 'nowhere'))).toBe('404 not-found');
    expect((await event.get('')).seq).toBe(seq);
  });

  test.each(reads)('$name needs no token', async (operation) => {
    expect((await send(here.service, operation)).status).toBe(200);
    expect(await problem(send(here.service, operation, 'nowhere'))).toBe('404 not-found');
  });

  test('a stranger cannot enter another player, nor make a competition with no token', async () => {
    expect(await problem(callers.stranger.post(`${event.path}/entrants`, { player: callers.rival.id }))).toBe(
      '403 forbidden',
    );
    expect(await problem(here.service.post('/v1/competitions', { name: 'X', format: 'league' }))).toBe(
      '401 unauthenticated',
    );
  });

  test('a token that may only organise can invite others, and cannot give its own player a place', async () => {
    const [organiser, other] = await here.players(2);
    const { path, idOf } = await organise(organiser, { format: 'league' }, ['Guest']);
    const desk = here.service.as((await ok(organiser.post('/v1/me/tokens', { scopes: ['organise'] }))).token);
    for (const route of ['/entrants', `/entrants/${idOf('Guest')}/link`])
      for (const player of ['me', organiser.id])
        expect(await problem(desk.post(path + route, { player }))).toBe('403 forbidden');
    await ok(desk.post(`${path}/entrants`, { player: other.id }));
    await ok(organiser.post(`${path}/entrants`, { player: 'me' }));
  });
});
