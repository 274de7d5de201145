// What a Relay environment needs for this API. The types are spelt out, so Relay is no dependency.
import { identities } from './cache-shapes.ts';

interface RecordSource {
  get(id: string): object | null | undefined;
  getRecordIDs(): string[];
  toJSON(): object;
}

interface Store {
  getSource(): RecordSource;
  publish(source: RecordSource, invalidated?: Set<string>): void;
}

/** Relay's default is `id`, which soldiers of different games share, as do a live game and its past positions. */
export function getDataID({ cacheId }: Readonly<Record<string, unknown>>): string | undefined {
  return typeof cacheId === 'string' ? cacheId : undefined;
}

/** A type such as `GameSummary`, and its whole, each way round. */
const PAIRS = Object.entries(identities).flatMap(([part, { key, partOf }]) =>
  partOf
    ? [
        { from: part, to: partOf, key },
        { from: partOf, to: part, key },
      ]
    : [],
);

/** Relay keeps an object that has no key under its parent's, as in `client:Game:ID:seats:0`. */
const EMBEDDED = 'client:';

/** The same record for another owner, whose links lead to that owner's own embedded records. */
function copyOf(record: object, from: string, to: string): object {
  const moved = (id: unknown): unknown =>
    typeof id === 'string' && id.startsWith(`${EMBEDDED}${from}:`) ? id.replace(from, to) : id;
  const entries = Object.entries(record).map(([name, value]: [string, unknown]) => {
    if (!(value instanceof Object)) return [name, value];
    if ('__ref' in value) return [name, { __ref: moved(value.__ref) }];
    if ('__refs' in value && Array.isArray(value.__refs)) return [name, { __refs: value.__refs.map(moved) }];
    return [name, value];
  });
  return Object.fromEntries(entries);
}

/** What `written` says of each part or whole, as records of its counterpart, if `stored` has that. */
function counterparts(written: RecordSource, stored: RecordSource): Map<string, object> {
  const copies = new Map<string, object>();
  for (const id of written.getRecordIDs()) {
    const isEmbedded = id.startsWith(EMBEDDED);
    const [type, ...rest] = id.slice(isEmbedded ? EMBEDDED.length : 0).split(':');
    const record = written.get(id);
    for (const { from, to, key } of PAIRS) {
      if (!record || from !== type) continue;
      const own = rest.slice(0, key.length).join(':');
      if (!stored.get(`${to}:${own}`)) continue;
      const copyId = id.replace(from, to);
      const identity = isEmbedded ? {} : { __typename: to, cacheId: copyId };
      copies.set(copyId, { ...copyOf(record, `${from}:${own}`, `${to}:${own}`), ...identity, __id: copyId });
    }
  }
  return copies;
}

/**
 * Makes a store write what it learns of a `Game` to its `GameSummary` too, and the reverse, and likewise for
 * competitions, players and entrants. Relay cannot keep two types in one record, so they would otherwise disagree.
 */
export function withSummariesInStep<Given extends Store>(store: Given): Given {
  const publish = store.publish.bind(store);
  store.publish = (written, invalidated) => {
    publish(written, invalidated);
    const copies = counterparts(written, store.getSource());
    if (copies.size === 0) return;
    publish({
      get: (id) => copies.get(id),
      getRecordIDs: () => [...copies.keys()],
      toJSON: () => Object.fromEntries(copies),
    });
  };
  return store;
}
