import type { VNode } from 'preact';
import { useAction } from '../../../parts/action.ts';
import { ErrorMessage } from '../../../parts/error-message.tsx';
import { Loaded } from '../../../parts/load.tsx';
import { Panel } from '../../../parts/page.tsx';
import { useSession } from '../../../shell/session.tsx';
import type { PlannerProps } from '../../board.ts';
import { sceneOf } from '../scene.ts';
import { mayPlan } from './draft.ts';
import { ReportList } from './list.tsx';

function NextPlan({ editing, setEditing }: PlannerProps): VNode {
  return (
    <>
      <p>
        Leave a secret plan, and the umpire plays it for the rest of this turn, passing between its steps.
      </p>
      <div class="row">
        <button onClick={() => setEditing(true)}>{editing ? 'Go to the plan' : 'Make a plan'}</button>
      </div>
    </>
  );
}

function Withdrawal({ game, side, last, setEditing }: PlannerProps): VNode {
  const { api } = useSession();
  const { busy, error, run } = useAction();

  async function withdraw(): Promise<void> {
    await api.withdrawPlan({ gameId: game.id, side });
    last.reload();
    setEditing(true);
  }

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
  if (!mayPlan(game) && !last.value) return null;
  return (
    <Panel title="Play by post">
      <Loaded load={last}>
        {(report) => (
          <>
            {report && (
              <details id="plan" tabIndex={-1} open={last.isNews}>
                <summary>{report.stop ? `Your last plan. ${report.stop.detail}` : 'Your plan'}</summary>
                <ReportList scene={sceneOf(game)} report={report} />
                {report.steps.length === 0 && <p>Pass for the rest of the turn.</p>}
              </details>
            )}
            {report?.stop === null ? <Withdrawal {...props} /> : mayPlan(game) && <NextPlan {...props} />}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
