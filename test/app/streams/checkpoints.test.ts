import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { gameStream } from '../../../src/app/games/stream.ts';
import { DATABASES } from '../../support/database.ts';
import { DUEL, gameOf, ok, sharedService } from '../../support/games.ts';
import { restoreTo } from '../../support/restore.ts';

describe('going back in a long game', () => {
  const shared = sharedService(DATABASES.at(-1));

  /** Nobody shoots, so the game lasts all its turns. */
  async function passToEnd({ send }) {
    await ok(send('red', { type: 'deploy' }));
    let reply = await ok(send('blue', { type: 'deploy' }));
    while (reply.status === 'active') reply = await ok(send(reply.toAct[0], { type: 'pass' }));
    return reply.seq;
  }

  let long;
  beforeAll(async () => {
    const game = await gameOf(shared.ann, { scenario: { ...DUEL, turns: 7 } });
    long = { ...game, seq: await passToEnd(game) };
  });

  async function expectPastStates(id, seqs) {
    const { games } = shared.service.app;
    const [latest, events] = [await games.load(id), await games.events(id, 0)];
    for (const seq of seqs)
      expect(await games.rewind(latest, seq)).toEqual(gameStream.fold(id, events.slice(0, seq)));
  }

  test('gives what folding from the start gives, in any order of asking', async () => {
    const { id, seq } = long;
    expect(seq).toBeGreaterThan(600);
    await expectPastStates(id, [seq - 1, 1, 49, 50, 51, 500, 499, 501, 550, 100, 149, seq - 2]);
  });

  test("folds only the last few events, and once, for all of a game's watchers", async () => {
    const { id, path, seq } = long;
    const commentary = () => ok(shared.eve.get(`${path}/commentary?after=${seq - 1}`));
    const first = await commentary();
    const advance = vi.spyOn(gameStream, 'advance');
    onTestFinished(() => advance.mockRestore());
    const folded = () => advance.mock.calls.flatMap(([, events]) => events).length;

    expect(await commentary()).toEqual(first);
    expect(folded()).toBe((seq - 1) % 50);

    const { games } = shared.service.app;
    const latest = await games.load(id);
    advance.mockClear();
    await Promise.all(Array.from({ length: 20 }, () => games.rewind(latest, 520)));
    expect(folded()).toBe(20);
  });

  test('forgets what a restored backup has replaced', async () => {
    const game = await gameOf(shared.ann, { scenario: { ...DUEL, turns: 2 } });
    expect(await passToEnd(game)).toBeGreaterThan(120);
    await expectPastStates(game.id, [50, 100, 120]);
    await restoreTo(shared.service, game.id, game.seq);
    await passToEnd(game);
    await expectPastStates(game.id, [120, 100, 50]);
  });
});
