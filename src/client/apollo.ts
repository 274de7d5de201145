// The options of Apollo Client's `InMemoryCache` for this API. The types are spelt out, so Apollo is no dependency.
import { embedded, identities, lists, members, rewinding } from './cache-shapes.ts';

type Stored = Readonly<Record<string, unknown>>;

interface FieldPolicy {
  merge?(existing: unknown, incoming: unknown): unknown;
  keyArgs?(args: Stored | null, context: { field: { selectionSet?: object } | null }): string[];
}

interface TypePolicy {
  keyFields?: false | ((object: Stored, context: { selectionSet?: object }) => string | false);
  merge?(existing: unknown, incoming: unknown): unknown;
  fields?: Record<string, FieldPolicy>;
}

/** A type that has a key is embedded too, when a query selects only part of the key. Its `id` then tells which it is. */
function isEmbedded(value: unknown): value is Stored {
  if (!(value instanceof Object && '__typename' in value)) return false;
  return 'id' in value || !(String(value.__typename) in identities);
}

/** What tells an embedded object from the others of its list: a soldier's `id`, or a seat's `side`. */
function localKey(item: unknown): unknown {
  return isEmbedded(item) ? (item.id ?? (item.__typename === 'Seat' ? item.side : undefined)) : undefined;
}

/** Keeps the fields that only an earlier query selected, as Apollo does for an object with a key. */
function merge(existing: unknown, incoming: unknown): unknown {
  if (Array.isArray(existing) && Array.isArray(incoming)) {
    const earlier = new Map(existing.map((item) => [localKey(item), item]));
    earlier.delete(undefined);
    return incoming.map((item) => merge(earlier.get(localKey(item)), item));
  }
  if (!isEmbedded(existing) || !isEmbedded(incoming)) return incoming;
  if (existing.__typename !== incoming.__typename || existing.id !== incoming.id) return incoming;
  const merged = Object.entries(incoming).map(([name, value]) => [name, merge(existing[name], value)]);
  return { ...existing, ...Object.fromEntries(merged) };
}

/**
 * The selections that are being written for a past state, such as `game(id, at: 4)`. Apollo does not show `keyFields`
 * a field's arguments, but it calls that field's `keyArgs` just before, and both are shown the selection.
 */
const rewound = new WeakSet<object>();

function rewindingPolicy(argument: string): FieldPolicy {
  return {
    keyArgs(args, { field }) {
      const selection = field?.selectionSet;
      if (selection && args?.[argument] != null) rewound.add(selection);
      else if (selection) rewound.delete(selection);
      return Object.keys(args ?? {})
        .filter((name) => args?.[name] != null)
        .sort();
    },
    merge: (existing, incoming) =>
      existing instanceof Object &&
      incoming instanceof Object &&
      !('__ref' in existing || '__ref' in incoming)
        ? { ...existing, ...incoming }
        : incoming,
  };
}

function keyedPolicy(type: string, { key, partOf }: (typeof identities)[string]): TypePolicy {
  const fields: Record<string, FieldPolicy> = Object.fromEntries(
    (lists[type] ?? []).map((name) => [name, { merge }]),
  );
  const keyOf = (cacheId: unknown): string => String(cacheId).replace(/^\w+/, partOf ?? type);
  // A part is stored as its whole, so that the two cannot disagree.
  if (partOf) {
    fields.__typename = { merge: () => partOf };
    fields.cacheId = { merge: (_existing, incoming) => keyOf(incoming) };
  }
  return {
    fields,
    merge,
    keyFields(object, { selectionSet }) {
      if (typeof object.cacheId === 'string') return keyOf(object.cacheId);
      if (selectionSet && rewound.has(selectionSet)) return false;
      const values = key.map((name) => object[name]);
      return values.includes(undefined) ? false : [partOf ?? type, ...values].join(':');
    },
  };
}

function mapValues<From, To>(
  record: Record<string, From>,
  map: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value, name)]));
}

export const typePolicies: Record<string, TypePolicy> = {
  Query: { fields: mapValues(rewinding, rewindingPolicy) },
  ...mapValues(identities, (identity, type) => keyedPolicy(type, identity)),
  ...Object.fromEntries(embedded.map((type) => [type, { keyFields: false, merge }])),
};

/** A fragment on a part, such as `GameSummary`, also matches the whole that it is stored as. */
export const possibleTypes: Record<string, string[]> = {
  ...members,
  ...Object.fromEntries(
    Object.entries(identities).flatMap(([type, { partOf }]) => (partOf ? [[type, [partOf]]] : [])),
  ),
};
