import './plan.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Schemas } from '../../../../client/index.ts';
import { capitalised } from '../../../parts/words.ts';
import { ruleLink } from '../../../rules/books.ts';
import { pointText } from '../measure.ts';
import { phaseName } from '../phases.tsx';
import type { Step } from './draft.ts';
import { soldierNamed, type Scene } from '../scene.ts';

interface Note {
  readonly detail: string;
  readonly rule?: string | undefined;
}

interface Line {
  readonly step: Step;
  readonly aside: ComponentChildren;
  readonly warning?: Note | undefined;
  readonly result?: Note | undefined;
}

export function stepText({ state }: Scene, { phase, command }: Step): string {
  const name = (id: string): string => soldierNamed(state, id)?.label ?? id;
  const object =
    'target' in command ? ` ${name(command.target)}` : 'to' in command ? ` to ${pointText(command.to)}` : '';
  return `${capitalised(phaseName(phase))}: ${name(command.soldier)} to ${command.type}${object}`;
}

function NoteText({ detail, rule }: Note): VNode {
  return (
    <>
      {detail}{' '}
      {rule && (
        <a href={ruleLink(rule)} target="_blank">
          Rule {rule}
        </a>
      )}
    </>
  );
}

export function StepWarning(warning: Note): VNode {
  return (
    <p class="error-message small" role="alert">
      <NoteText {...warning} />
    </p>
  );
}

export function StepList({ scene, lines }: { scene: Scene; lines: readonly Line[] }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <ol class="plan-steps">
      {lines.map(({ step, aside, warning, result }, index) => (
        <li key={index}>
          <div class="row">
            <span class="grow">{stepText(scene, step)}</span>
            {aside}
          </div>
          {result && (
            <p class="soft small">
              <NoteText {...result} />
            </p>
          )}
          {warning && <StepWarning {...warning} />}
        </li>
      ))}
    </ol>
  );
}

/** Each step of a plan that was left, with what became of it. */
export function ReportList({ scene, report }: { scene: Scene; report: Schemas['PlanReport'] }): VNode {
  const { steps = [], warnings } = report.plan;
  const lines = steps.map((step, index): Line => {
    const result = report.steps[index];
    const aside = <span class="tag">{capitalised(result?.outcome ?? 'waiting')}</span>;
    return result?.outcome === 'waiting'
      ? { step, aside, warning: warnings.find((each) => each.step === index) }
      : { step, aside, result };
  });
  return <StepList scene={scene} lines={lines} />;
}
