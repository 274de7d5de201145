import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, test, vi } from 'vitest';
import { RecordVerifier } from '../../../src/app/competitions/verify.ts';
import { statementOf } from '../../../src/competitions/record/envelope.ts';
import { editsOf, eventOf, rehashed } from '../../engine/verify/forge.ts';
import { concede, organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { DUEL, ok } from '../../support/games.ts';
import { spawnUmpire } from '../../support/service.ts';

const here = venue(DATABASES.at(-1));
let organiser, ann, bob, desk, keys, record, games;

beforeAll(async () => {
  [organiser, ann, bob] = await here.players(3);
  desk = await organise(organiser, { format: 'league', scenario: DUEL }, [ann, bob, 'Cara']);
  const played = await desk.post('/matches', { home: desk.idOf(ann), away: desk.idOf(bob) });
  await concede(bob, played.game);
  await vi.waitUntil(async () => (await desk.get(`/matches/${played.id}`)).result, { timeout: 30_000 });
  const ruled = await desk.post('/matches', { home: desk.idOf('Cara'), away: desk.idOf(bob) });
  for (const outcome of ['home', 'draw']) await desk.rule(ruled, outcome);
  await desk.post('/adjustments', { entrant: desk.idOf(ann), points: -1, reason: 'Late' });
  keys = await ok(here.service.get('/v1/keys'));
  record = await desk.get('/record');
  games = await ok(here.service.get(`/v1/records?competition=${desk.id}`));
});

function judge(document, options = {}, played = []) {
  const verifier = new RecordVerifier({ keys, ...options });
  for (const game of played) expect(verifier.addGame(JSON.stringify(game), 'a file')).toBeUndefined();
  return verifier.verify(JSON.stringify(document));
}

const withEvents = (events) => ({ ...record, events: rehashed({ gameId: desk.id, events }).events });

async function byTheOperator(edit) {
  const events = structuredClone(record.events);
  edit(events);
  const forgery = withEvents(events);
  const signer = await here.service.app.keys.signer();
  return {
    ...forgery,
    signature: signer.sign('competitionRecord', statementOf(desk.id, forgery.events.at(-1), record.names)),
  };
}

test('the standings are worked out again, and each ruling is listed with its author', async () => {
  const { verdict, competition } = judge(record);
  expect(verdict).toBe('sound');
  const brief = (rows) => rows.map(({ rank, entrant, points }) => [rank, entrant.name, points]);
  expect(brief(competition.standings)).toEqual(brief(await desk.standings()));
  expect(competition.rulings.map(({ kind, by }) => [kind, by.name])).toEqual(
    ['ruling', 'correction', 'adjustment'].map((kind) => [kind, organiser.name]),
  );
});

test('every edit of an event or a name is caught, even when it is hashed afresh', () => {
  for (const [index, event] of record.events.entries())
    for (const data of [...editsOf(event.data)].slice(-8))
      expect(judge(withEvents(record.events.with(index, { ...event, data }))).verdict).toBe('unsound');
  for (const names of editsOf(record.names)) expect(judge({ ...record, names }).verdict).not.toBe('sound');
  expect(judge({ ...record, events: record.events.slice(0, -1) }).verdict).toBe('unsound');
  expect(judge({ ...record, signature: undefined }).verdict).toBe('unsound');
});

test('a result that the operator changes and signs afresh is caught by its game, or by an earlier record', async () => {
  const forgery = await byTheOperator(
    (events) => (eventOf(events, 'result-recorded').data.result.outcome = 'away'),
  );
  expect(judge(forgery).verdict).toBe('sound');
  expect(judge(forgery, {}, games).summary).toMatch(/as an away win.*but the game itself gives a home win/);
  expect(judge(forgery, { receipt: record.signature }).summary).toMatch('the service signed two histories');
  const usurped = await byTheOperator((events) => (events.at(-1).data.by = bob.id));
  expect(judge(usurped).summary).toMatch('only an organiser may do that');
});

test('umpire verify takes it with the records of its games', async () => {
  const folder = mkdtempSync(join(inject('scratch'), 'record-'));
  const saved = (name, value) => (
    writeFileSync(join(folder, name), `${JSON.stringify(value)}\n`),
    join(folder, name)
  );
  const files = [saved('league.json', record), saved('games.jsonl', games[0])];
  const { code, stdout } = await spawnUmpire(['verify', ...files, '--keys', saved('keys.json', keys)]).exited;
  expect(code).toBe(0);
  expect(stdout).toContain('1 result agrees with the sound record of its game.');
  expect(stdout).toMatch(new RegExp(`1 +2 +${ann.name} \\(won 1.*adjustment by ${organiser.name}`, 's'));

  const { luck } = JSON.parse((await spawnUmpire(['verify', ...files, '--json']).exited).stdout);
  expect(luck.players.map(({ playerId }) => playerId).sort()).toEqual([ann.id, bob.id].sort());
});

test('erasing a name takes it out of later records, and spoils none', async () => {
  await ok(bob.delete('/v1/me'));
  await ok(organiser.delete(`${desk.path}/entrants/${desk.idOf('Cara')}/name`));
  const later = await desk.get('/record');
  expect(JSON.stringify(later)).not.toMatch(new RegExp(`"${bob.name}"|Cara`));
  expect([judge(record).verdict, judge(later, { receipt: record.signature }, games).verdict]).toEqual([
    'sound',
    'sound',
  ]);
});
