import seedrandom from 'seedrandom';

export type Luck = ReturnType<typeof luckOf>;

/** Each part of a run has its own, so that what one draws does not depend on how quick another is. */
export function luckOf(seed: string) {
  const next = seedrandom(seed);
  const below = (bound: number) => Math.floor(next() * bound);
  return {
    below,
    oneIn: (odds: number) => below(odds) === 0,
    pick: <Item>(items: readonly Item[]) => items[below(items.length)],
    shuffled: <Item>(items: readonly Item[]) =>
      items
        .map((item) => ({ item, place: next() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
    fork: (name: string | number) => luckOf(`${seed}/${name}`),
  };
}
