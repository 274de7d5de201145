import type { Fact, LoggedEvent, Secret } from '../game/events.ts';
import { jcs, sha256 } from './digest.ts';

/** The last event of a stream. An empty stream has `seq` 0. */
export interface Head {
  readonly seq: number;
  readonly hash: string | null;
  readonly at: string;
}

export const NO_EVENTS: Head = { seq: 0, hash: null, at: '' };

export function sealOf(secret: Secret): string {
  return sha256(jcs(secret));
}

export function hashOf(
  gameId: string,
  event: Omit<LoggedEvent, 'hash' | 'secret'>,
  previous: string | null,
): string {
  const { seq, type, at, data, sealed } = event;
  return sha256(jcs({ gameId, seq, type, at, data, sealed, previous }));
}

/** Numbers, seals and hashes `facts` after `head`. Time never goes backwards, even if the clock does. A secret may bring its own salt. */
export function chain(
  streamId: string,
  head: Head,
  facts: readonly Fact[],
  now: string,
  salt: () => string,
): LoggedEvent[] {
  const at = now > head.at ? now : head.at;
  let previous = head.hash;
  return facts.map(({ type, data, secret: hidden }, index) => {
    const seq = head.seq + index + 1;
    const secret = hidden
      ? { ...hidden, salt: typeof hidden.salt === 'string' ? hidden.salt : salt() }
      : null;
    const sealed = secret && sealOf(secret);
    previous = hashOf(streamId, { seq, type, at, data, sealed }, previous);
    return { seq, type, at, data, sealed, secret, hash: previous };
  });
}

export interface ChainFlaw {
  readonly seq: number;
  readonly why: string;
}

/** The first of `events` that does not follow from `head`. An event whose secret is hidden still counts as following. */
export function firstFlaw(
  streamId: string,
  head: Head,
  events: Iterable<LoggedEvent>,
): ChainFlaw | undefined {
  let last = head;
  for (const event of events) {
    const why = flawIn(streamId, last, event);
    if (why) return { seq: last.seq + 1, why };
    last = event;
  }
  return undefined;
}

function flawIn(streamId: string, last: Head, event: LoggedEvent): string | undefined {
  if (event.seq !== last.seq + 1)
    return `event ${last.seq + 1} should come next, but event ${event.seq} does`;
  if (event.hash !== hashOf(streamId, event, last.hash))
    return 'its hash does not match its contents and the event before';
  if (event.secret && event.sealed !== sealOf(event.secret)) return 'its secret does not match its seal';
  if (event.at < last.at) return 'its time is before that of the event before';
  return undefined;
}
