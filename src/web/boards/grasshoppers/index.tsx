import type { VNode } from 'preact';
import { sideClass } from '../../parts/side-mark.tsx';
import { capitalised } from '../../parts/words.ts';
import type { Board, Game } from '../board.ts';
import { Mat, placedOn, Prizes } from './mat.tsx';
import { primer } from './primer.ts';
import { scenarioOf, sceneOf, SQUAD } from './scene.ts';
import { Score } from './score.tsx';
import { Sheet } from './sheet.tsx';
import { Table } from './table.tsx';

function Sketch(props: Pick<Game, 'scenario'>): VNode {
  const scenario = scenarioOf(props.scenario);
  return (
    <Mat scenario={scenario} sketch>
      {[scenario.squad, scenario.enemy ?? []].flatMap((units, index) =>
        units.map(({ id, square }) => (
          <rect
            key={id}
            class={`figure ${sideClass(index)}`}
            transform={placedOn(square)}
            x="0.2"
            y="0.2"
            width="0.6"
            height="0.6"
            rx={index === 0 ? 1 : 0}
          />
        )),
      )}
      <Prizes scenario={scenario} />
    </Mat>
  );
}

export const grasshoppers: Board = {
  ruleset: 'grasshoppers',
  title: 'Grasshoppers and Elephants',
  blurb:
    'A solo patrol in Vietnam. A hand of cards each turn is all the help you get, and a second deck runs an enemy you can neither place nor steer.',
  primer,
  starter: 'hamlet-sweep',
  Table,
  Sketch,
  Sheet,
  Score,
  sideName: (_scenario, side) => capitalised(side),
  standing(game) {
    const { scenario, state } = sceneOf(game);
    const turn = state.turn === 0 ? 'Before the first turn' : `Turn ${state.turn} of ${state.lastTurn}`;
    return { progress: `${turn}, par ${scenario.par}`, scores: [{ side: SQUAD, points: state.score }] };
  },
};
