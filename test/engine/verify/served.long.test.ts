import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { verify } from '../../../src/rulesets/verify.ts';
import { clubAt } from '../../golden/games.ts';
import { GOLDEN } from '../../golden/records.ts';
import { crossroads, hamletAssault } from '../../golden/scenarios.ts';
import { DATABASES } from '../../support/database.ts';
import { serviceOn, type TestService } from '../../support/service.ts';

let service: TestService;
let club: Awaited<ReturnType<typeof clubAt>>;

beforeAll(async () => {
  service = await serviceOn(DATABASES.at(-1));
  club = await clubAt(service, 'served');
});
afterAll(() => service.close());

const KINDS = new Set(GOLDEN.map((name) => name.replace(/-\d+/g, '')));

test.each([...KINDS])('the record that the API gives of a new %s game is sound', async (kind) => {
  const [ruleset, name] = kind.split('/');
  // Each has players of its own, so that a game against the clock does not change what the next ones choose.
  const { games, recordOf } = await clubAt(service, `${ruleset} ${name}`);
  const id = await games[ruleset][name]();
  const { body: game } = await service.get(`/v1/games/${id}`);
  expect(verify(await recordOf(id), { head: game.hash })).toMatchObject({
    verdict: 'sound',
    game: { id, seq: game.seq, result: game.result },
  });
});

describe('the record of a running game', () => {
  const hidesSecrets = ({ unchecked }) => unchecked.some(({ topic }) => topic === 'secrets');

  test('is replayed in full for the player who holds the hand, and not for a spectator', async () => {
    const id = await club.play(await club.start(hamletAssault()), 1);
    const reports = [verify(await club.recordOf(id, club.host)), verify(await club.recordOf(id))];
    expect(reports.map(({ verdict }) => verdict)).toEqual(['unfinished', 'unfinished']);
    expect(reports.map(hidesSecrets)).toEqual([false, true]);
  });

  test('holds a receipt that the ended record holds too', async () => {
    const id = await club.play(await club.start(crossroads('original')), 5);
    const { game } = verify(await club.recordOf(id, club.guest));
    await club.concede(id);
    expect(verify(await club.recordOf(id), { head: game.hash }).verdict).toBe('sound');
  });
});
