import type { Schemas } from '../../client/index.ts';
import type { Board, GameEvent } from '../boards/board.ts';
import { undoneAmong, type Passage } from './passages.ts';

/** One paragraph of the commentary: a passage, or a run of passes. */
export interface Line {
  readonly first: number;
  readonly events: readonly GameEvent[];
  readonly undone: boolean;
}

/** A run of passes is broken where it was taken back, and after the event `breakAt`. */
export function linesOf(passages: readonly Passage[], { passing }: Board, breakAt: number): Line[] {
  const undone = undoneAmong(passages);
  const lines: (Line & { events: GameEvent[] })[] = [];
  for (const passage of passages) {
    const { first, events } = passage;
    const last = lines.at(-1);
    const continues =
      last?.undone === undone.has(passage) &&
      last.first > breakAt === first > breakAt &&
      passing?.isPass(last.events) &&
      passing.isPass(events);
    if (continues) last.events.push(...events);
    else lines.push({ first, events: [...events], undone: undone.has(passage) });
  }
  return lines;
}

/** `next` is the line that follows it, if that has been shown. */
export function textOf(
  { events }: Line,
  next: Line | undefined,
  remarks: readonly Schemas['Remark'][],
  { passing }: Board,
): string {
  const told = events.filter(({ seq }) => !remarks[seq - 1]?.routine);
  const remarkOn = ({ seq }: GameEvent): string => remarks[seq - 1]?.text ?? '';
  const sentences = passing?.tell(told, remarkOn) ?? told.map(remarkOn);
  const lapsed = events[0]?.type === 'undo-requested' && next?.events[0]?.type === 'declared';
  return [...sentences, ...(lapsed ? ['Play goes on, so the request lapses.'] : [])].join(' ');
}
