import type { Card } from '../chance/cards.ts';
import type { Chance } from '../chance/chance.ts';

/** One way in which the cards and dice of a command can fall. */
export interface Fall<Value> {
  readonly probability: number;
  readonly cards: Card[];
  readonly dice: number[];
  readonly value: Value;
}

/**
 * Calls `play` once for every way in which its cards and dice can fall. It gives up, with null, on meeting a way that
 * is rarer than one in `limit`, so it never makes more calls than that.
 */
export function everyFall<Value>(play: (chance: Chance) => Value, limit: number): Fall<Value>[] | null {
  const falls: Fall<Value>[] = [];
  // Which card or face each draw takes, out of how many. It counts up like a mileometer, from the last draw.
  const path: { taken: number; of: number }[] = [];
  do {
    const [cards, dice]: [Card[], number[]] = [[], []];
    const take = (of: number): number => (path[cards.length + dice.length] ??= { taken: 0, of }).taken;
    const value = play({
      seed: null,
      card(_game, deck, remaining) {
        const card = remaining[take(remaining.length)];
        if (!card) throw new Error(`The ${deck} deck is empty.`);
        cards.push(card);
        return card;
      },
      die(_game, sides) {
        const face = take(sides) + 1;
        dice.push(face);
        return face;
      },
    });
    const ways = path.reduce((product, { of }) => product * of, 1);
    if (ways > limit) return null;
    falls.push({ probability: 1 / ways, cards, dice, value });

    path.length = path.findLastIndex(({ taken, of }) => taken + 1 < of) + 1;
    const last = path.at(-1);
    if (last) last.taken++;
  } while (path.length > 0);
  return falls;
}
