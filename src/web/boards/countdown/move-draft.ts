import { useEffect } from 'preact/hooks';
import { useDraft } from '../../parts/draft.ts';
import { useSavedDraft } from '../../parts/saved-draft.ts';
import type { Turn } from '../board.ts';
import { formsOf, type Draft, type Point } from './scene.ts';

/** The move that is being prepared. A deployment is slow to make again, so that part of it survives a reload. */
export function useMoveDraft(gameId: string, turn: Turn | null): [Draft, (draft: Draft) => void] {
  const [draft, setDraft] = useDraft<Draft>(turn?.seq, {});
  const [positions, save] = useSavedDraft<[string, Point][]>(`deployment:${gameId}`, String(turn?.seq));
  const sent = turn !== null && formsOf(turn, 'deploy').length === 0;
  useEffect(() => {
    if (sent) save(undefined);
  }, [sent]);

  function change(next: Draft): void {
    setDraft(next);
    if (next.deployed) save([...next.deployed]);
  }

  return [positions ? { ...draft, deployed: new Map(positions) } : draft, change];
}
