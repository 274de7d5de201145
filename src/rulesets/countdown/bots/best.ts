/** The first of the items that score highest, with its score. */
export function bestOf<Item>(
  items: Iterable<Item>,
  score: (item: Item) => number,
): { item: Item; score: number } | undefined {
  let best: { item: Item; score: number } | undefined;
  for (const item of items) {
    const points = score(item);
    if (!best || points > best.score) best = { item, score: points };
  }
  return best;
}
