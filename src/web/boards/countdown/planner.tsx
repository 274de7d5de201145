import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { UmpireError } from '../../../client/index.ts';
import { useAction } from '../../parts/action.ts';
import { RANKS } from '../../parts/card.tsx';
import { useDraft } from '../../parts/draft.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { Checkbox } from '../../parts/field.tsx';
import { Loaded, useLoad } from '../../parts/load.tsx';
import { Panel } from '../../parts/page.tsx';
import { useSession } from '../../shell/session.tsx';
import type { Game } from '../board.ts';
import { StepForm, stepText, type Step } from './plan-step.tsx';
import { sceneOf } from './scene.ts';

interface Props {
  readonly game: Game;
  readonly side: string;
}

function inOrder(steps: readonly Step[]): Step[] {
  return RANKS.flatMap((rank) => steps.filter(({ phase }) => phase === rank));
}

function noPlan(error: unknown): null {
  if (error instanceof UmpireError && error.code === 'not-found') return null;
  throw error;
}

function NewPlan({ game, side, onLeft }: Props & { onLeft: () => void }): VNode {
  const { api } = useSession();
  const scene = sceneOf(game);
  const [steps, setSteps] = useDraft<readonly Step[]>(scene.state.turn, []);
  const [wary, setWary] = useState(false);
  const { busy, error, run } = useAction();
  const own = scene.state.soldiers
    .filter((soldier) => soldier.side === side && soldier.alive)
    .map(({ id }) => id);
  const leave = (): Promise<void> =>
    api.leavePlan({ gameId: game.id, side, steps: [...steps], handBackIf: wary ? own : [] }).then(onLeft);
  return (
    <>
      <StepForm {...scene} side={side} onAdd={(step) => setSteps(inOrder([...steps, step]))} />
      <ol class="plain ruled">
        {steps.map((step, index) => (
          <li key={index} class="row">
            <span class="grow">{stepText(scene, step)}</span>
            <button class="compact" onClick={() => setSteps(steps.toSpliced(index, 1))}>
              Remove
            </button>
          </li>
        ))}
      </ol>
      <Checkbox
        label="Hand back to me if one of my soldiers is pinned, wounded or killed"
        value={wary}
        onChange={setWary}
      />
      <ErrorMessage error={error} />
      <button class="primary" disabled={busy} onClick={() => run(leave)}>
        {steps.length > 0 ? 'Leave this plan' : 'Pass for the rest of the turn'}
      </button>
    </>
  );
}

function Plan({ game, side }: Props): VNode {
  const { api } = useSession();
  const mine = { gameId: game.id, side };
  const load = useLoad(() => api.plan(mine).catch(noPlan), [game.id, side], [game.seq]);
  const { busy, error, run } = useAction();
  return (
    <Loaded load={load}>
      {(plan) =>
        plan ? (
          <>
            <b role="status">Your plan is in force.</b>
            <ol class="plain">
              {plan.steps.map((step, index) => (
                <li key={index}>{stepText(sceneOf(game), step)}</li>
              ))}
            </ol>
            <ErrorMessage error={error} />
            <button disabled={busy} onClick={() => run(() => api.withdrawPlan(mine).then(load.reload))}>
              Withdraw the plan
            </button>
          </>
        ) : (
          <NewPlan game={game} side={side} onLeft={load.reload} />
        )
      }
    </Loaded>
  );
}

export function Planner({ game, side }: Props): VNode | null {
  const [open, setOpen] = useState(false);
  if (game.chance !== 'seeded' || sceneOf(game).state.turn === 0) return null;
  return (
    <Panel title="Play by post">
      <p>
        Leave a secret plan, and the umpire plays it for the rest of this turn, passing between its steps.
      </p>
      {open ? (
        <Plan game={game} side={side} />
      ) : (
        <div class="row">
          <button onClick={() => setOpen(true)}>Open my plan</button>
        </div>
      )}
    </Panel>
  );
}
