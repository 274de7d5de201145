/** The first of the items that are worth most, if any is worth more than `floor`. */
export function bestOf<Item>(
  items: Iterable<Item>,
  worth: (item: Item) => number,
  floor = -Infinity,
): Item | undefined {
  let best: Item | undefined;
  let most = floor;
  for (const item of items) {
    const value = worth(item);
    if (value > most) [best, most] = [item, value];
  }
  return best;
}
