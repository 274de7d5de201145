import type { VNode } from 'preact';
import type { PlannerProps } from '../../board.ts';
import { Ruler } from '../marks.tsx';
import { along, distance, pathThrough, unitOf, viewBoxOf } from '../measure.ts';
import { soldierNamed, type Point, type Scene } from '../scene.ts';
import { Piece, useSpacing } from '../surface.tsx';
import type { OpenPlan, Step } from './draft.ts';
import { stepText } from './list.tsx';

/** An attack's number is this far along its line, so that two lines that cross in the middle keep theirs apart. */
const NUMBER_SHARE = 0.35;

interface Mark {
  readonly id: string;
  readonly number: number;
  readonly step: Step;
  readonly line: readonly Point[];
  /** Where its number goes. */
  readonly at: Point;
}

function markOf({ state }: Scene, step: Step, index: number): Mark[] {
  const { command } = step;
  const from = soldierNamed(state, command.soldier)?.at;
  const to =
    'target' in command ? soldierNamed(state, command.target)?.at : 'to' in command ? command.to : from;
  if (!from || !to) return [];
  const at = 'target' in command ? along(from, to, NUMBER_SHARE * distance(from, to)) : to;
  return [{ id: `step ${index}`, number: index + 1, step, line: [from, to], at }];
}

interface Props {
  readonly scene: Scene;
  readonly planner: PlannerProps;
  readonly plan: OpenPlan | undefined;
}

/** Draws the plan that is being made, or else the steps that wait in the plan in force, numbered as in their list. */
export function PlanMarks({ scene, planner: { last }, plan }: Props): VNode {
  const { table } = scene.scenario;
  const marks = plan
    ? plan.draft.steps.flatMap((step, index) => markOf(scene, step, index))
    : (last.value?.plan.steps ?? []).flatMap((step, index) =>
        last.value?.steps[index]?.outcome === 'waiting' ? markOf(scene, step, index) : [],
      );
  const { places } = useSpacing([...scene.state.soldiers.filter(({ alive }) => alive), ...marks]);
  const from = plan?.soldier?.at;
  const [counter, target] = [plan?.taps.counter, soldierNamed(scene.state, plan?.taps.target)];
  return (
    <>
      <svg class="overlay" viewBox={viewBoxOf(table)} aria-hidden="true">
        {marks.map(({ id, step, line }) => (
          <path key={id} class={`planned ${step.command.type}`} d={pathThrough(line)} />
        ))}
        {from && target && <path class="fire" d={pathThrough([from, target.at])} />}
        {from && counter && <Ruler from={from} to={counter} reach={Infinity} unit={unitOf(table)} />}
      </svg>
      {marks.map(({ id, number, step, at }) => (
        <Piece
          key={id}
          at={at}
          drawnAt={places.get(id)}
          look="step"
          label={`Step ${number}. ${stepText(scene, step)}`}
        >
          {number}
        </Piece>
      ))}
    </>
  );
}
