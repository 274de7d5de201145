import { z } from 'zod';

export const MAX_LIMIT = 1000;
export const DEFAULT_LIMIT = 100;

export const limitSchema = z
  .int()
  .min(1)
  .max(MAX_LIMIT)
  .optional()
  .describe(`Items on a page. The default is ${DEFAULT_LIMIT}.`);

/** The input of a list that is ordered by id. */
export const pageInput = {
  after: z
    .uuid('must be the `next` of an earlier page')
    .optional()
    .describe('The `next` of the page before.'),
  limit: limitSchema,
};

export const seqSchema = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);

/** The input of a list of events. */
export const seqPageInput = {
  after: seqSchema.optional().describe('Give what follows this `seq`. The `next` of the page before is one.'),
  limit: limitSchema,
};

export interface Page<Item, Cursor> {
  readonly items: readonly Item[];
  readonly next: Cursor | null;
}

export function pageSchema<Item extends z.ZodType, Cursor extends z.ZodType>(
  name: string,
  item: Item,
  cursor: Cursor,
): z.ZodObject<{ items: z.ZodArray<Item>; next: z.ZodNullable<Cursor> }, z.core.$strict> {
  const next = cursor.nullable().describe('Pass this as `after` for the next page. Null on the last.');
  return z
    .strictObject({ items: z.array(item), next })
    .meta({ id: name, description: 'One page of a list.' });
}

/** Asks `read` for one item more than fits, which tells whether another page follows. */
export async function page<Item, Cursor>(
  limit: number | undefined,
  read: (count: number) => Promise<readonly Item[]>,
  cursorOf: (item: Item) => Cursor,
): Promise<Page<Item, Cursor>> {
  const size = limit ?? DEFAULT_LIMIT;
  const found = await read(size + 1);
  const items = found.slice(0, size);
  const last = items.at(-1);
  return { items, next: found.length > size && last !== undefined ? cursorOf(last) : null };
}
