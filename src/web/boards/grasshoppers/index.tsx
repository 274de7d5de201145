import type { VNode } from 'preact';
import { sideClass } from '../../parts/side-mark.tsx';
import { capitalised } from '../../parts/words.ts';
import type { Board, Game } from '../board.ts';
import { Mat, placedOn, Prizes } from './mat.tsx';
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
    'A solo patrol in Vietnam. Five cards a turn are all the help you get, and a second deck runs an enemy you can neither place nor steer.',
  primer: [
    'You lead a squad, and the cards run the enemy. Each of your units has one free action a turn: move, fire, dig in or reload.',
    'You also get five cards a turn. A black one lengthens a move, and a red one strengthens a volley.',
    'Or spend one as the commander: a high heart brings on a reserve, a diamond lets a unit act again, a high club sends the medic, and a spade calls the mortar.',
    'A volley deals cards. High red ones hit, and the black ones that cover gives the target may save him.',
    'Score 1 for each enemy killed, −2 for each man lost, and the ★ of each square that you hold at the end. Reach par to win.',
  ],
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
