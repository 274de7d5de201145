import { __Schema, type GraphQLSchema } from 'graphql';
import { pause } from '../../app/concurrency/pace.ts';

/** A reply with no more items than this is made at once, so that its relations are loaded together. */
const ITEMS_AT_ONCE = 1200;
const ITEMS_A_SLICE = 100;

/**
 * GraphQL completes every value that it has without a break. So once a reply is long, this gives it the rest of its
 * lists as promises, and keeps them a slice at a time.
 */
export class ListPacer {
  private room = ITEMS_AT_ONCE;
  private latest: Promise<void> | undefined;

  /** Each item counts as `weight` ordinary ones. */
  pace(items: readonly unknown[], weight = 1): readonly unknown[] | Promise<readonly unknown[]> {
    const count = items.length * weight;
    if (count === 0 || (!this.latest && (this.room -= count) >= 0)) return items;
    if (count <= ITEMS_A_SLICE) return this.sliceFor(count).then(() => items);
    // Making their promises is a slice's work too.
    return this.sliceFor(ITEMS_A_SLICE).then(() =>
      items.map((item) => this.sliceFor(weight).then(() => item)),
    );
  }

  /** Resolves when it is the turn of the next `count` items. */
  private sliceFor(count: number): Promise<void> {
    if (!this.latest || this.room < count) {
      this.room = ITEMS_A_SLICE;
      this.latest = this.latest?.then(pause) ?? pause();
    }
    this.room -= count;
    return this.latest;
  }
}

/** A type's description, with all its fields, is about this many ordinary items' work. */
const TYPE_WEIGHT = 10;

/** Introspection's types belong to GraphQL and are shared by every schema, so other callers get the list at once. */
export function paceIntrospection(): void {
  const { types } = __Schema.getFields();
  if (!types) return;
  types.resolve = (schema: GraphQLSchema, _args, context?: { lists?: ListPacer }) => {
    const all = Object.values(schema.getTypeMap());
    return context?.lists?.pace(all, TYPE_WEIGHT) ?? all;
  };
}
