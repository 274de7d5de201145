import type { VNode } from 'preact';
import { useAction } from '../../parts/action.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { Loaded } from '../../parts/load.tsx';
import { Panel } from '../../parts/page.tsx';
import { useSavedDraft } from '../../parts/saved-draft.ts';
import { useSession } from '../../shell/session.tsx';
import type { LastPlan, PlannerProps } from '../board.ts';
import { PlanEditor, type PlanDraft } from './plan-editor.tsx';
import { ReportList } from './plan-list.tsx';
import { sceneOf } from './scene.ts';

/** A plan that stops in mid-turn gives the steps that it did not reach back to the editor. */
function remainderOf({ value: report, ofThisTurn }: LastPlan): PlanDraft | undefined {
  if (!report || !ofThisTurn) return undefined;
  const { steps = [], handBackIf = [] } = report.plan;
  const dropped = steps.filter((_, index) => report.steps[index]?.outcome === 'dropped');
  return dropped.length > 0 ? { steps: dropped, wary: handBackIf.length > 0 } : undefined;
}

function NextPlan({ game, side, last }: PlannerProps): VNode {
  const moment = String(sceneOf(game).state.turn);
  const [saved, save] = useSavedDraft<PlanDraft>(`plan:${game.id}:${side}`, moment);
  const draft = saved ?? remainderOf(last);

  function onLeft(): void {
    save(undefined);
    last.reload();
  }

  return (
    <>
      <p>
        Leave a secret plan, and the umpire plays it for the rest of this turn, passing between its steps.
      </p>
      {draft ? (
        <PlanEditor game={game} side={side} draft={draft} onChange={save} onLeft={onLeft} />
      ) : (
        <div class="row">
          <button onClick={() => save({ steps: [], wary: false })}>Make a plan</button>
        </div>
      )}
    </>
  );
}

function Withdrawal({ game, side, last }: PlannerProps): VNode {
  const { api } = useSession();
  const { busy, error, run } = useAction();
  const withdraw = (): Promise<void> => api.withdrawPlan({ gameId: game.id, side }).then(last.reload);
  return (
    <>
      <ErrorMessage error={error} />
      <div class="row">
        <button disabled={busy} onClick={() => run(withdraw)}>
          Withdraw the plan
        </button>
        <span class="soft small">You keep the steps that are waiting, and can change them.</span>
      </div>
    </>
  );
}

export function Planner(props: PlannerProps): VNode | null {
  const { game, last } = props;
  const scene = sceneOf(game);
  const mayPlan = game.status === 'active' && game.chance === 'seeded' && scene.state.turn > 0;
  if (!mayPlan && !last.value) return null;
  return (
    <Panel title="Play by post">
      <Loaded load={last}>
        {(report) => (
          <>
            {report && (
              <details id="plan" tabIndex={-1} open={last.isNews}>
                <summary>{report.stop ? `Your last plan. ${report.stop.detail}` : 'Your plan'}</summary>
                <ReportList scene={scene} report={report} />
                {report.steps.length === 0 && <p>Pass for the rest of the turn.</p>}
              </details>
            )}
            {report?.stop === null ? <Withdrawal {...props} /> : mayPlan && <NextPlan {...props} />}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
