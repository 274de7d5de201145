import type { Command, GameEvent } from '../../boards/board.ts';
import type { Answer } from './report.ts';

/** A command as it was made, with its cards and dice. */
export interface Made {
  readonly seq: number;
  readonly side: string;
  readonly command: Command;
  readonly answers: readonly Answer[];
  /** Those of its cards that went to the hand. */
  readonly dealt: readonly string[];
  /** Set when `command` spends the card that was entered in place of the one that it first spent. */
  readonly spends?: string;
}

function answerIn(event: GameEvent): Answer[] {
  if (event.type === 'die-rolled')
    return [{ to: { kind: 'die', sides: event.data.sides }, value: event.data.face }];
  if (event.type !== 'card-flipped') return [];
  const value = event.data.card ?? event.secret?.card;
  return value ? [{ to: { kind: 'card', deck: event.data.deck }, value }] : [];
}

type Declared = Extract<GameEvent, { type: 'declared' }>;

function madeBy({ seq, data: { side, command }, secret }: Declared, events: readonly GameEvent[]): Made {
  const { salt: _salt, card: _card, ...sealed } = secret ?? {};
  const end = events.findIndex((event) => event.seq > seq && event.type === 'to-act');
  const following = events.slice(seq, end);
  const dealt = following.flatMap((event) => event.secret?.card ?? []);
  return { seq, side, command: { ...command, ...sealed }, answers: following.flatMap(answerIn), dealt };
}

function isSame(a: Made, b: Made): boolean {
  return JSON.stringify(a.command) === JSON.stringify(b.command);
}

/** Each card that a command dealt to the hand before it was mended, with the card that it deals instead. */
function swapsBetween(before: Made, after: Made): Map<unknown, string> {
  const [was, is] = [before.dealt, after.dealt];
  const gone = was.filter((card) => !is.includes(card));
  const come = is.filter((card) => !was.includes(card));
  return new Map(come.slice(0, gone.length).map((card, index) => [gone[index], card]));
}

function withSwaps(made: Made, swaps: ReadonlyMap<unknown, string>): Made {
  const [field, card] = Object.entries(made.command).find(([, value]) => swaps.has(value)) ?? [];
  const spends = swaps.get(card);
  return field && spends ? { ...made, command: { ...made.command, [field]: spends }, spends } : made;
}

/** `waiting` has the last command first. This is the place of a side's next, or -1. */
function placeOfNext(waiting: readonly Made[], side: string, leftOut: readonly number[]): number {
  return waiting.findLastIndex((made) => made.side === side && !leftOut.includes(made.seq));
}

/**
 * The next command for `side` to make again, of those that were taken back and that its player has not `leftOut`.
 * Another command may be made among them, as when one had been forgotten. They are dropped only if that replaces
 * the last of them, or starts a new turn.
 */
export function nextToRedo(
  events: readonly GameEvent[],
  side: string,
  leftOut: readonly number[],
): Made | undefined {
  let waiting: Made[] = [];
  let isDeparture = false;
  for (const event of events) {
    const undone = event.type === 'command-undone' ? events[event.data.commandSeq - 1] : undefined;
    if (undone?.type === 'declared') waiting.push(madeBy(undone, events));
    if (event.type === 'turn-started' && isDeparture) waiting = [];
    if (event.type !== 'declared' || waiting.length === 0) continue;

    const made = madeBy(event, events);
    const place = placeOfNext(waiting, made.side, leftOut);
    const expected = waiting[place];
    isDeparture = !expected || !isSame(expected, made);
    if (expected && !isDeparture) {
      const swaps = swapsBetween(expected, made);
      waiting = waiting.slice(0, place).map((each) => withSwaps(each, swaps));
    } else if (waiting.length === 1) waiting = [];
  }
  return waiting[placeOfNext(waiting, side, leftOut)];
}
