/** The first of the items that score highest, with its score, if any scores more than `floor`. */
export function topScorer<Item>(
  items: Iterable<Item>,
  scoreOf: (item: Item) => number,
  floor = -Infinity,
): { item: Item; score: number } | undefined {
  let top: { item: Item; score: number } | undefined;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > (top?.score ?? floor)) top = { item, score };
  }
  return top;
}

/** The top scorer, without its score. */
export function bestOf<Item>(
  items: Iterable<Item>,
  scoreOf: (item: Item) => number,
  floor?: number,
): Item | undefined {
  return topScorer(items, scoreOf, floor)?.item;
}
