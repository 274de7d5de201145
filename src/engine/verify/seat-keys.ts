import { isEvent, type DataOf, type LoggedEvent } from '../game/events.ts';
import { quoted } from './quoting.ts';
import type { Flaw } from './report.ts';

const ACTS = ['declared', 'undo-requested', 'command-undone'] as const;

export function keysIn(events: readonly LoggedEvent[]): (LoggedEvent & { data: DataOf<'key-added'> })[] {
  return events.filter((event) => isEvent(event, 'key-added'));
}

/** A side's own commands and take-backs. Those that a fork inherits are not among them. */
export function actsOf(events: readonly LoggedEvent[], side: string): LoggedEvent[] {
  const own = events.slice(events.findIndex(({ type }) => type === 'forked') + 1);
  return own.filter((event) => ACTS.some((type) => isEvent(event, type) && event.data.side === side));
}

/** The service could put in a key of its own, or none. Only someone who knows the player's key can tell. */
export function missingKey(
  events: readonly LoggedEvent[],
  expected: Readonly<Record<string, string>>,
): Flaw | undefined {
  for (const [side, publicKey] of Object.entries(expected)) {
    const added = keysIn(events).find(({ data }) => data.side === side);
    if (!added) return { seq: null, why: `the ${quoted(side)} seat has no key` };
    if (added.data.publicKey !== publicKey)
      return { seq: added.seq, why: `the ${quoted(side)} seat has another key than the one given` };
    const [first] = actsOf(events, side);
    if (first && first.seq < added.seq)
      return { seq: first.seq, why: `the ${quoted(side)} side acts before it has its key` };
  }
  return undefined;
}
