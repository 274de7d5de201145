import type { Command, GameEvent } from '../../boards/board.ts';
import type { Answer } from './report.ts';

/** A command as it was made, with its cards and dice. */
export interface Made {
  readonly seq: number;
  readonly side: string;
  readonly command: Command;
  readonly answers: readonly Answer[];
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
  return { seq, side, command: { ...command, ...sealed }, answers: events.slice(seq, end).flatMap(answerIn) };
}

function isSame(a: Declared | undefined, b: Declared): boolean {
  return a?.data.side === b.data.side && JSON.stringify(a.data.command) === JSON.stringify(b.data.command);
}

/** The next command to make again, of those that were taken back. Once play goes another way, there is none. */
export function nextToRedo(events: readonly GameEvent[]): Made | undefined {
  let waiting: Declared[] = [];
  for (const event of events) {
    const undone = event.type === 'command-undone' ? events[event.data.commandSeq - 1] : undefined;
    if (undone?.type === 'declared') waiting.push(undone);
    if (event.type === 'declared' && !isSame(waiting.pop(), event)) waiting = [];
  }
  const next = waiting.at(-1);
  return next && madeBy(next, events);
}
