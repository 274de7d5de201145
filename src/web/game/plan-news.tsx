import './plan-news.css';
import type { VNode } from 'preact';
import type { LastPlan } from '../boards/board.ts';

const OUTCOMES = ['played', 'skipped', 'dropped', 'waiting'] as const;

function showPlan(): void {
  document.getElementById('plan')?.focus();
}

/** Tells a returning player, beside their orders, how their plan stands. */
export function PlanNews({ last: { value: report, isNews } }: { last: LastPlan }): VNode | null {
  if (!report || !isNews) return null;
  const tally = OUTCOMES.flatMap((outcome) => {
    const { length } = report.steps.filter((step) => step.outcome === outcome);
    return length > 0 ? `${length} ${outcome}` : [];
  });
  return (
    <div class="plan-news small">
      <p role="status">
        <b>{report.stop ? 'Your plan has stopped.' : 'Your plan is in force.'}</b> {report.stop?.detail}{' '}
        {tally.length > 0 ? `Steps: ${tally.join(', ')}.` : 'It has no steps, only passes.'}
      </p>
      <button class="compact" onClick={showPlan}>
        See the plan
      </button>
    </div>
  );
}
