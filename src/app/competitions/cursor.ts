import { z } from 'zod';
import { fault } from '../../validation/faults.ts';
import { limitSchema, page, type Page } from '../operations/paging.ts';
import { invalid } from '../operations/problem.ts';

/** The input of a list that is read from a competition's state, in the order that its items were made. */
export const cursorInput = {
  after: z.string().optional().describe('The `next` of the page before.'),
  limit: limitSchema,
};

export function valuesAfter<Item>(items: ReadonlyMap<string, Item>, after: string | undefined): Item[] {
  if (after === undefined) return [...items.values()];
  if (!items.has(after)) throw invalid([fault(['after'], 'must be the `next` of an earlier page')]);
  return [...items.values()].slice([...items.keys()].indexOf(after) + 1);
}

/** The input of a list that is short enough to give whole. */
export const wholeListInput = {
  ...cursorInput,
  limit: limitSchema.describe('Items on a page. The default is all of them.'),
};

export function pageOf<Item>(
  all: readonly Item[],
  cursorOf: (item: Item) => string,
  { after, limit }: { after?: string | undefined; limit?: number | undefined },
): Promise<Page<Item, string>> {
  const rest = valuesAfter(new Map(all.map((item) => [cursorOf(item), item])), after);
  return page(limit ?? rest.length, async () => rest, cursorOf);
}
