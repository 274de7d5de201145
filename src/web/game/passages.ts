import type { Schemas } from '../../client/index.ts';
import type { GameEvent } from '../boards/board.ts';

/** Events that are animated together and share a paragraph of commentary: a command, or a part of a long one. */
export interface Passage {
  readonly first: number;
  readonly last: number;
  readonly events: readonly GameEvent[];
}

/** Where playback pauses, and for how many milliseconds. */
export interface Stop {
  readonly seq: number;
  readonly hold: number;
}

/** These start passages that are no part of any command. */
const OFF_TABLE = new Set<GameEvent['type'] | undefined>([
  'key-added',
  'undo-requested',
  'undo-declined',
  'forked',
  'deal-renewed',
]);

const HOLD = { chance: 330, outcome: 900, quiet: 120 };

export function passagesOf(events: readonly GameEvent[], remarks: readonly Schemas['Remark'][]): Passage[] {
  const groups: GameEvent[][] = [];
  for (const event of events) {
    const open = groups.at(-1);
    if (!open || remarks[event.seq - 1]?.startsPassage) groups.push([event]);
    else open.push(event);
  }
  return groups.map((group) => ({ first: group[0]?.seq ?? 0, last: group.at(-1)?.seq ?? 0, events: group }));
}

/** The passages up to event `seq`, with the last one cut short there. */
export function passagesUpTo(passages: readonly Passage[], seq: number): Passage[] {
  return passages
    .filter(({ first }) => first <= seq)
    .map((passage) =>
      passage.last <= seq
        ? passage
        : { ...passage, last: seq, events: passage.events.filter((event) => event.seq <= seq) },
    );
}

/** The last event of the passage that holds event `seq`, by when its cards have all been turned. */
export function endOfPassage(passages: readonly Passage[], seq: number): number {
  return passages.find(({ last }) => last >= seq)?.last ?? seq;
}

/** A die, or a card that is turned up for all to see. */
export function showsChance(event: GameEvent): boolean {
  return event.type === 'die-rolled' || (event.type === 'card-flipped' && event.data.card !== undefined);
}

export function stopAfter(passages: readonly Passage[], seq: number): Stop | undefined {
  const passage = passages.find(({ last }) => last > seq);
  if (!passage) return undefined;
  const chances = passage.events.filter(showsChance);
  const next = chances.find((event) => event.seq > seq);
  if (next) return { seq: next.seq, hold: HOLD.chance };
  return { seq: passage.last, hold: chances.length > 0 ? HOLD.outcome : HOLD.quiet };
}

/** Those that belong to a command that a later one of `passages` takes back. */
export function undoneAmong(passages: readonly Passage[]): Set<Passage> {
  const undone = new Set<Passage>();
  let from = Infinity;
  for (const passage of passages.toReversed()) {
    const [first] = passage.events;
    if (first?.type === 'command-undone') from = Math.min(from, first.data.commandSeq);
    else if (passage.first >= from && !OFF_TABLE.has(first?.type)) undone.add(passage);
  }
  return undone;
}

/** A fork starts where the game last waited for a move, at or before `seq`, or else where it first did. */
export function lastDecision(events: readonly GameEvent[], seq: number): number | undefined {
  const waits = events.filter(({ type }) => type === 'to-act');
  return (waits.findLast((event) => event.seq <= seq) ?? waits[0])?.seq;
}
