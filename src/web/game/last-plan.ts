import { useEffect } from 'preact/hooks';
import { UmpireError, type Schemas } from '../../client/index.ts';
import type { Board, LastPlan } from '../boards/board.ts';
import { useLoad } from '../parts/load.tsx';
import { useSession } from '../shell/session.tsx';
import type { GameHistory } from './live.ts';

function noPlan(error: unknown): null {
  if (error instanceof UmpireError && error.code === 'not-found') return null;
  throw error;
}

/** The latest plan that the viewer left for `side`, kept up to date while it plays. */
export function useLastPlan({ game, events }: GameHistory, board: Board, side: string | undefined): LastPlan {
  const { api } = useSession();
  const plannable = board.Planner !== undefined && game.chance === 'seeded' && side !== undefined;
  const load = useLoad<Schemas['PlanReport'] | null>(
    async () => (plannable ? api.planReport({ gameId: game.id, side }).catch(noPlan) : null),
    [api, game.id, side],
  );
  const inForce = load.value?.stop === null;
  useEffect(() => {
    if (inForce) load.reload();
  }, [inForce, game.seq]);

  const stop = load.value?.stop;
  const later = stop ? events.slice(stop.seq) : [];
  return {
    ...load,
    ofThisTurn: stop?.code !== 'turn-ended' && !later.some(({ type }) => type === 'turn-started'),
    isNews:
      stop?.code !== 'withdrawn' &&
      !later.some((event) => event.type === 'declared' && event.data.side === side),
  };
}
