import { useEffect } from 'preact/hooks';
import type { Schemas } from '../../../../client/index.ts';
import { useDraft } from '../../../parts/draft.ts';
import { useSession } from '../../../shell/session.tsx';
import type { PlannerProps } from '../../board.ts';
import { RESTING } from '../../refusal.ts';
import type { Step } from './draft.ts';

type Warning = Schemas['PlanWarning'];

/** For each of the steps, why it would be skipped as the table stands, once the service has said. */
export function useWarnings({ game, side }: PlannerProps, steps: readonly Step[]): (Warning | undefined)[] {
  const { api } = useSession();
  const shape = JSON.stringify(steps);
  const [warnings, setWarnings] = useDraft<readonly Warning[]>(shape, []);
  useEffect(() => {
    if (steps.length === 0) return undefined;
    const leaving = new AbortController();
    function ask(): void {
      api.previewPlan({ gameId: game.id, side, steps: [...steps] }, { signal: leaving.signal }).then(
        (preview) => setWarnings(preview.warnings),
        // An error is shown if the plan is sent and fails.
        () => undefined,
      );
    }
    const timer = setTimeout(ask, RESTING);
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [shape, game.seq]);
  return steps.map((_, index) => warnings.find(({ step }) => step === index));
}
