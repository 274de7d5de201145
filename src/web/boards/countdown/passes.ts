import type { GameEvent } from '../board.ts';

export function isPass([first]: readonly GameEvent[]): boolean {
  return first?.type === 'declared' && first.data.command.type === 'pass';
}

/** Of the phases that go by, only the last is named. Several passes are counted, and not told one by one. */
export function tell(events: readonly GameEvent[], remarkOn: (event: GameEvent) => string): string[] {
  const reached = events.findLast(({ type }) => type === 'phase-started');
  const told = events.filter((event) => event.type !== 'phase-started' || event === reached);
  const passes = events.filter(({ type }) => type === 'declared').length;
  if (passes < 2) return told.map(remarkOn);
  const outcome = told.filter(({ type }) => type !== 'declared' && type !== 'side-passed');
  return [`${passes} passes in a row.`, ...outcome.map(remarkOn)];
}
