import type { Game, LastPlan, PlannerProps } from '../boards/board.ts';
import { showTable } from '../boards/show-table.ts';
import { useSavedDraft } from '../parts/saved-draft.ts';
import type { Playback } from './playback.ts';

/** What the table and the panel below it share about the viewer's plans. An open plan stays open across a reload. */
export function usePlanner(
  game: Game,
  side: string | undefined,
  last: LastPlan,
  playback: Playback,
): PlannerProps | undefined {
  const [editing = false, save] = useSavedDraft<boolean>(`planning:${game.id}`, String(side));

  function setEditing(wanted: boolean): void {
    save(wanted || undefined);
    if (!wanted) return;
    playback.skip();
    document.querySelector('.stage')?.scrollIntoView();
    showTable();
  }

  return side === undefined ? undefined : { game, side, last, editing, setEditing };
}
