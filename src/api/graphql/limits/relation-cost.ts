import { Kind, type GraphQLResolveInfo, type SelectionSetNode } from 'graphql';
import { DEFAULT_LIMIT, limitSchema, MAX_LIMIT } from '../../../app/operations/paging.ts';
import { Problem } from '../../../app/operations/problem.ts';
import type { Query } from '../../../app/operations/operation.ts';
import type { Relation } from '../../../app/relations/relation.ts';

/** The unit of cost is one value written to the response. */
export const MAX_COST = 500_000;
export const LOOKUP = 400;
/** Following a relation, even to something that is already loaded. */
export const STEP = 10;

/** Relations share statements, and their values are counted apart, so these are less than for a root field. */
const SHARED_LOOKUP = 100;
const SHARED_ROW = 10;

/** The operation refuses a limit that is out of range. Clamp it, so that a negative one cannot offset other costs. */
export function rowsAsked(limit: unknown): number {
  return Math.min(Math.max(Number(limit), 0), MAX_LIMIT);
}

/** The cost of loading a relation once. */
export function priceOf({ relation, query }: { relation: Relation; query: Query }, limit: unknown): number {
  const rows = query.input.shape.limit === limitSchema ? rowsAsked(limit ?? DEFAULT_LIMIT) : 0;
  return LOOKUP + SHARED_LOOKUP * (relation.cost ?? query.cost ?? 1) + SHARED_ROW * rows;
}

interface Meter {
  spent: number;
}

export function isSpent({ spent }: Meter): boolean {
  return spent > MAX_COST;
}

/** How long a list is cannot be known from a document, so relations are also counted as they are followed. */
export function spend(meter: Meter, cost: number): void {
  meter.spent += cost;
  if (!isSpent(meter)) return;
  const detail = `The relations cost too much: the limit is ${MAX_COST.toLocaleString('en')}. This one and those after it are null. Give lists a smaller \`limit\`.`;
  throw new Problem('too-large', 'too-large', detail, { limit: 'cost' });
}

/** How many values a field's selection writes from `answer`, short of any further relation. */
export function valuesSelected(
  answer: unknown,
  { fieldNodes, fragments }: Pick<GraphQLResolveInfo, 'fieldNodes' | 'fragments'>,
): number {
  function inFields(object: object, set: SelectionSetNode | undefined): number {
    let count = 0;
    for (const selection of set?.selections ?? []) {
      if (selection.kind === Kind.FIELD) {
        const name = selection.name.value;
        // An event's fields are in its `data`.
        const value = Reflect.get(object, name) ?? Reflect.get(Object(Reflect.get(object, 'data')), name);
        count += inValue(value, selection.selectionSet);
      } else {
        const fragment =
          selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments[selection.name.value];
        count += inFields(object, fragment?.selectionSet);
      }
    }
    return count;
  }

  function inValue(value: unknown, set: SelectionSetNode | undefined): number {
    if (Array.isArray(value)) return value.reduce((sum: number, item) => sum + inValue(item, set), 1);
    return 1 + (value instanceof Object ? inFields(value, set) : 0);
  }

  return fieldNodes.reduce((sum, { selectionSet }) => sum + inValue(answer, selectionSet), 0);
}
