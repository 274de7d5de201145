import type { VNode } from 'preact';
import { counted } from '../../parts/words.ts';
import type { Game } from '../board.ts';
import { sceneOf } from './scene.ts';

function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

function againstPar(margin: number): string {
  return margin === 0 ? 'exactly par' : `${Math.abs(margin)} ${margin > 0 ? 'over' : 'short'}`;
}

export function Score({ game }: { game: Game }): VNode {
  const { scenario, state } = sceneOf(game);
  const parts = [
    { label: `${counted(state.enemyKilled, 'enemy', 'enemies')} killed`, points: state.scoreParts.kills },
    { label: `${counted(state.menLost, 'man', 'men')} lost`, points: state.scoreParts.losses },
    { label: 'Objectives held', points: state.scoreParts.objectives },
  ];
  return (
    <table class="score">
      <caption>
        Score {state.score}, against a par of {scenario.par}: {againstPar(state.score - scenario.par)}.
      </caption>
      <tbody>
        {parts.map(({ label, points }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td class="number">{signed(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
