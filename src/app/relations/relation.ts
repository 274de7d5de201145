import type { Call } from '../operations/operation.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** Where a relation starts. */
export interface Origin {
  /** The object that has the relation, as REST gives it. */
  readonly value: Fields;
  /** The input of the operation that gave that object. */
  readonly asked: Fields;
  readonly call: Call;
}

/**
 * A GraphQL field that leads from one object to another. It is answered by a query of the catalogue, so it has that
 * query's access rules and presentation. What the query does not find is null.
 */
export interface Relation {
  readonly name: string;
  readonly description: string;
  /** The types that have it: those named, or every one that has an id in a field of this name. */
  readonly on: readonly string[] | { readonly field: string; readonly except?: readonly string[] };
  /** The query's name. */
  readonly to: string;
  /** The query's input, or null where there is nothing to lead to. */
  input(origin: Origin): Fields | null | Promise<Fields | null>;
  /** The other fields of the query's input that a client may give. */
  readonly args?: readonly string[];
  /** Where the query gives a whole list: the `id` of the item to lead to. */
  item?(origin: Origin): unknown;
  /** In place of the query's own `cost`. */
  readonly cost?: number;
}

export const PAGING = ['after', 'limit'] as const;

/** Wherever `field` holds an id, a relation called `name` to what the query `to` finds by it. */
export function byId(field: string, name: string, to: string): Relation {
  return {
    name,
    description: `The ${to} that \`${field}\` names.`,
    on: { field },
    to,
    input: ({ value }) => (value[field] == null ? null : { id: value[field] }),
  };
}

/** From a row of a list, or a reference, to the whole of what its `id` names. */
export function whole(on: readonly string[], name: string, to: string): Relation {
  return { ...byId('id', name, to), on, description: `The whole ${to}.` };
}
