import { describe, expect, test } from 'vitest';
import { FULL_DECK } from '../../../src/engine/chance/cards.ts';
import { DATABASES } from '../../support/database.ts';
import { eventsOf, gameOf, ok, pointers, problem, sharedService, SOLO } from '../../support/games.ts';

const HAND = ['2C', '3D', '4H', '5S', 'XR'];
const without = (cards) => FULL_DECK.filter((card) => !cards.includes(card));

describe.each(DATABASES)("a game's decks, on the %s database", (kind) => {
  const shared = sharedService(kind);
  const decksOf = async (reader, { path }, query = '') =>
    (await ok(reader.get(`${path}/decks${query}`))).decks;

  test('a hand is counted by its holder, and by others only as it is spent', async () => {
    const { ann, eve } = shared;
    const game = await gameOf(ann, { ...SOLO, chance: 'reported' });
    await ok(game.send('squad', { type: 'deploy' }, { cards: ['XR', 'XB', ...HAND] }));
    const combat = {
      deck: 'combat',
      remaining: 52,
      cards: without(['XR', 'XB']),
      hidden: 0,
      drawn: ['XR', 'XB'],
    };
    expect(await decksOf(ann, game)).toEqual([
      { deck: 'command', remaining: 49, cards: without(HAND), hidden: 0, drawn: HAND },
      combat,
    ]);
    const unseen = [{ deck: 'command', remaining: 49, cards: FULL_DECK, hidden: 5, drawn: [] }, combat];
    expect(await decksOf(eve, game)).toEqual(unseen);

    await ok(game.send('squad', { type: 'move', unit: 'alpha', to: 'D2', boost: '2C' }));
    expect((await decksOf(eve, game))[0]).toMatchObject({ cards: without(['2C']), hidden: 4, drawn: ['2C'] });
    await ok(ann.post(`${game.path}/undo`));
    expect(await decksOf(eve, game)).toEqual(unseen);

    await ok(game.send('squad', { type: 'concede' }));
    expect(await decksOf(eve, game)).toEqual(await decksOf(ann, game));
  });

  test('a seeded deck is listed in sorted order, at any moment, and a fork starts with the same cards', async () => {
    const { ann, eve } = shared;
    const game = await gameOf(ann, { visibility: 'private' });
    await ok(game.send('red', { type: 'deploy' }));
    const { toAct } = await ok(game.send('blue', { type: 'deploy' }));
    const [soldier, target] = toAct[0] === 'red' ? ['r1', 'b1'] : ['b1', 'r1'];
    const { seq } = await ok(game.send(toAct[0], { type: 'shoot', soldier, target }));
    const drawn = (await eventsOf(ann, game.path)).flatMap(({ data }) => data.card ?? []);
    const decks = await decksOf(ann, game);
    expect(decks).toEqual([{ deck: 'main', remaining: 53, cards: without(drawn), hidden: 0, drawn }]);
    expect((await decksOf(ann, game, '?at=1'))[0].cards).toEqual(FULL_DECK);

    const fork = await ok(ann.post(`${game.path}/forks`, { at: seq, chance: 'reported' }));
    expect(await decksOf(ann, { path: `/v1/games/${fork.id}` })).toEqual(decks);
    expect(await pointers(ann.get(`${game.path}/decks?at=${seq + 1}`))).toEqual(['/at']);
    expect(await problem(eve.get(`${game.path}/decks`))).toBe('404 not-found');
  });
});
