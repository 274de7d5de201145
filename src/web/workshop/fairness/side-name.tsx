import type { VNode } from 'preact';
import { SideMark } from '../../parts/side-mark.tsx';
import type { Series } from './use-trial.ts';

/** 0 for the first side, and 1 for the other, even if the cards play it. */
export function placeOf({ ruleset, simulation }: Series, side: string): number {
  return ruleset.sides(simulation.scenario)[0] === side ? 0 : 1;
}

export function SideName({ series, side }: { series: Series; side: string }): VNode {
  return (
    <span class="fairness-side">
      <SideMark index={placeOf(series, side)} /> {series.ruleset.sideName(series.simulation.scenario, side)}
    </span>
  );
}
