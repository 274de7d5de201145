import type { VNode } from 'preact';
import { sideClass } from '../../parts/side-mark.tsx';
import type { Board, Game } from '../board.ts';
import { Ground } from './ground.tsx';
import { unitOf } from './measure.ts';
import { isPass, tell } from './passes.ts';
import { phaseName } from './phases.tsx';
import { Planner } from './plan/panel.tsx';
import { scenarioOf, sceneOf } from './scene.ts';
import { Sheet } from './sheet.tsx';
import { Table } from './table.tsx';

/** A thumbnail. Its figures and the rings round its objectives are sized to be seen, and are not to scale. */
function Sketch(props: Pick<Game, 'scenario'>): VNode {
  const scenario = scenarioOf(props.scenario);
  const size = 1.5 * unitOf(scenario.table);
  return (
    <Ground scenario={scenario} ringRadius={2 * size} showZones sketch>
      {scenario.sides.flatMap(({ soldiers }, index) =>
        soldiers.map(({ id, at }) => (
          <rect
            key={id}
            class={`figure ${sideClass(index)}`}
            x={at.x - size / 2}
            y={-at.y - size / 2}
            width={size}
            height={size}
            rx={index === 0 ? size : 0}
          />
        )),
      )}
    </Ground>
  );
}

export const countdown: Board = {
  ruleset: 'countdown',
  title: 'Countdown',
  blurb:
    'A WW2 skirmish for two. Each turn counts down from aces to twos: act early and you need a high card, or wait and be shot first.',
  primer: () => [
    'A turn counts down from aces to twos. In each phase the two sides alternate, acting with one soldier or passing. A soldier acts once a turn.',
    'To run, shoot or charge, he flips a card, and needs the rank of the phase or better. So waiting makes it easier, but lets the enemy go first.',
    'A shot needs a black card if its target is partly hidden or is not the closest, and a spade against heavy cover.',
    'A miss pins the target, and each pin takes one off his cards. A failed charge kills the charger.',
    'Kills and objectives score, and the most points after the last turn wins.',
  ],
  starter: 'orchard-farm',
  Table,
  Sketch,
  Sheet,
  Planner,
  passing: { isPass, tell },
  sideName: (scenario, side) => scenarioOf(scenario).sides.find(({ id }) => id === side)?.name ?? side,
  standing(game) {
    const { scenario, state } = sceneOf(game);
    const progress =
      state.turn === 0 ? 'Deployment' : `Turn ${state.turn} of ${scenario.turns}, ${phaseName(state.phase)}`;
    return { progress, scores: state.scores };
  },
};
