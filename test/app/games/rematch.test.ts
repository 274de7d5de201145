import { describe, expect, test } from 'vitest';
import { verify } from '../../../src/rulesets/verify.ts';
import { DATABASES } from '../../support/database.ts';
import { deployedDuel, ok, sharedService } from '../../support/games.ts';

describe.each(DATABASES)('one rematch for a game, on the %s database', (kind) => {
  const shared = sharedService(kind);

  async function ended() {
    const game = await deployedDuel(shared.ann, shared.bob);
    const { hash } = await ok(game.send('red', { type: 'concede' }));
    return {
      ...game,
      hash,
      ask: (player, headers?) => ok(player.post(`${game.path}/rematch`, undefined, headers)),
      read: () => ok(shared.eve.get(game.path)),
    };
  }

  test('asking again gives the same game, which the old one names, and the opponent accepts by asking', async () => {
    const { ask, read, hash, id: oldId } = await ended();
    expect(await read()).toMatchObject({ rematch: null, cancelReason: null });
    const { id } = await ask(shared.ann);
    expect(await ask(shared.ann)).toMatchObject({ id, status: 'open' });
    expect(await read()).toMatchObject({ rematch: id, hash });
    const { items } = await ok(shared.ann.get('/v1/games?player=me&limit=2'));
    expect(items).toMatchObject([{ id }, { id: oldId, rematch: id }]);

    expect(await ask(shared.bob)).toMatchObject({ id, status: 'active' });
    await ok(shared.bob.post(`/v1/games/${id}/commands`, { side: 'red', command: { type: 'concede' } }));
    expect(await ask(shared.ann)).toMatchObject({ id, status: 'finished' });
    expect(verify(await ok(shared.ann.get(`/v1/games/${id}/record`))).verdict).toBe('sound');
  });

  test('one that was declined or withdrawn says so, and is replaced by the next request', async () => {
    const { ask, read, id } = await ended();
    const key = { 'idempotency-key': id };
    const first = await ask(shared.ann, key);
    const declined = await ok(shared.bob.post(`/v1/games/${first.id}/seats/red/decline`));
    expect(declined.cancelReason).toBe('declined');
    expect(await ask(shared.ann, key)).toEqual(first);
    expect((await read()).rematch).toBe(first.id);
    const second = await ask(shared.bob);
    expect((await ok(shared.bob.post(`/v1/games/${second.id}/cancel`))).cancelReason).toBe('withdrawn');
    const third = await ask(shared.ann);
    expect(new Set([first.id, second.id, third.id]).size).toBe(3);
    expect((await read()).rematch).toBe(third.id);
  });

  test('asking from a cancelled rematch, however old, asks for the rematch of the game that was played', async () => {
    const { ann, bob, eve } = shared;
    const { ask, read } = await ended();
    const askFrom = ({ id }, player) => player.post(`/v1/games/${id}/rematch`);
    const first = await ask(ann);
    await ok(bob.post(`/v1/games/${first.id}/seats/red/decline`));
    const second = await ok(askFrom(first, ann));
    expect(second.seats).toEqual(first.seats);
    expect((await read()).rematch).toBe(second.id);

    await ok(ann.post(`/v1/games/${second.id}/cancel`));
    const third = await ok(askFrom(first, bob));
    expect(third.seats.map(({ player }) => player.id)).toEqual([bob.id, ann.id]);
    expect((await askFrom(second, eve)).status).toBe(403);
    expect(await ok(askFrom(second, ann))).toMatchObject({ id: third.id, status: 'active' });
    expect((await ask(bob)).id).toBe(third.id);
    for (const { id } of [first, second]) expect((await ok(ann.get(`/v1/games/${id}`))).rematch).toBeNull();
  });

  test('players who ask at once start one game, whichever instance each asks', async () => {
    const other = kind === 'embedded' ? shared.service : await shared.service.another();
    const players = [shared.ann, other.as(shared.bob.token)];
    for (let round = 0; round < 6; round++) {
      const { ask, read } = await ended();
      if (round % 2) await ok(shared.ann.post(`/v1/games/${(await ask(shared.ann)).id}/cancel`));
      const before = await shared.service.app.database.prisma.gameListing.count();
      const answers = await Promise.all([...players, ...players].map((player) => ask(player)));
      expect(await shared.service.app.database.prisma.gameListing.count()).toBe(before + 1);
      const { rematch } = await read();
      expect(answers.map(({ id }) => id)).toEqual(Array(4).fill(rematch));
      expect((await ok(shared.ann.get(`/v1/games/${rematch}`))).status).toBe('active');
    }
  });
});
