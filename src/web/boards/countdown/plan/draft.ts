import type { Schemas } from '../../../../client/index.ts';
import { RANKS } from '../../../parts/card.tsx';
import { useDraft } from '../../../parts/draft.ts';
import { useSavedDraft } from '../../../parts/saved-draft.ts';
import type { Game, PlannerProps } from '../../board.ts';
import { sceneOf, type Draft, type Scene, type Soldier, type Tappable } from '../scene.ts';

export type Step = Schemas['CountdownPlanStep'];

/** A plan that has not been left yet. */
export interface PlanDraft {
  /** The turn that it was made for. Null for one that has ended. */
  readonly turn: number | null;
  readonly steps: readonly Step[];
  /** Whether it hands back when one of the side's soldiers is hit. */
  readonly wary: boolean;
}

/** A plan that is being made on the table. */
export interface OpenPlan extends PlannerProps {
  readonly draft: PlanDraft;
  /** Undefined removes it. */
  readonly save: (draft: PlanDraft | undefined) => void;
  /** The step that is being made, which takes the same taps as a move. */
  readonly taps: Draft;
  readonly amend: (change: Draft) => void;
  readonly soldier: Soldier | undefined;
  readonly phase: string;
  /** Those of this turn that have not gone. */
  readonly phases: readonly string[];
  readonly tappable: Tappable;
}

export function mayPlan(game: Game): boolean {
  return game.status === 'active' && game.chance === 'seeded' && sceneOf(game).state.turn > 0;
}

/** From high phases to low, as they are played. */
export function inOrder(steps: readonly Step[]): Step[] {
  return RANKS.flatMap((rank) => steps.filter(({ phase }) => phase === rank));
}

/** A plan that stopped early gives back the steps that it did not reach. */
function remainderOf({ last: { value: report, ofThisTurn } }: PlannerProps, turn: number): PlanDraft {
  const { steps = [], handBackIf = [] } = report?.plan ?? {};
  const dropped = steps.filter((_, index) => report?.steps[index]?.outcome === 'dropped');
  return { turn: ofThisTurn ? turn : null, steps: dropped, wary: handBackIf.length > 0 };
}

/** Undefined unless the player is making a plan. Its steps are kept when it is closed, and when the turn changes. */
export function useOpenPlan({ state }: Scene, planner: PlannerProps | undefined): OpenPlan | undefined {
  const [saved, save] = useSavedDraft<PlanDraft>(`plan:${planner?.game.id}:${planner?.side}`, 'any turn');
  const [taps, setTaps] = useDraft<Draft>(`${state.turn} ${planner?.editing}`, {});
  if (!planner?.editing || !mayPlan(planner.game) || planner.last.value?.stop === null) return undefined;

  const draft = saved ?? remainderOf(planner, state.turn);
  const living = state.soldiers.filter(({ alive }) => alive);
  const ready = living.filter(({ side, activated }) => side === planner.side && !activated);
  const soldier = ready.find(({ id }) => id === taps.chosen);
  const targets = soldier ? living.filter(({ side }) => side !== planner.side) : [];
  const phases = RANKS.slice(RANKS.findIndex((rank) => rank === state.phase));
  return {
    ...planner,
    draft: draft.steps.length > 0 ? draft : { ...draft, turn: state.turn },
    save,
    taps: soldier ? taps : {},
    amend: (change) => setTaps({ ...taps, ...change }),
    soldier,
    phase: phases.find((rank) => rank === taps.until) ?? state.phase,
    phases,
    tappable: { ready: ready.map(({ id }) => id), targets: targets.map(({ id }) => id) },
  };
}
