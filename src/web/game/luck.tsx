import './luck.css';
import type { VNode } from 'preact';
import type { Schemas } from '../../client/index.ts';
import type { Board, Game } from '../boards/board.ts';
import { Loaded, useLoadOnce } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { sideClass } from '../parts/side-mark.tsx';
import { signed } from '../parts/signed.ts';
import { percent } from '../parts/words.ts';
import { useSession } from '../shell/session.tsx';
import { endOfPassage, type Passage } from './passages.ts';

type Luck = Schemas['Luck'];

const CHART = { width: 440, height: 180, left: 30, margin: 10 };
/** How many circumstances are listed. */
const RAREST = 5;

/** A side's actual successes less its expected ones, at the start and after each trial of the game. */
function fortuneOf({ trials }: Luck, side: string): number[] {
  let total = 0;
  return [0, ...trials.map((trial) => (total += trial.side === side ? trial.actual - trial.expected : 0))];
}

function Chart({ luck }: { luck: Luck }): VNode {
  const { width, height, left, margin } = CHART;
  const fortunes = luck.sides.map(({ side }) => fortuneOf(luck, side));
  const reach = Math.ceil(Math.max(1, ...fortunes.flat().map(Math.abs)));
  const x = (trial: number): number => left + (trial / luck.trials.length) * (width - left - margin);
  const y = (fortune: number): number => height / 2 - (fortune / reach) * (height / 2 - margin);
  return (
    <svg
      class="luck-chart"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label="Each side's luck through the game. The table below has the totals."
    >
      {[reach, 0, -reach].map((level) => (
        <g key={level}>
          <path class={level === 0 ? 'par' : 'rule'} d={`M${left} ${y(level)}H${width - margin}`} />
          <text x={left - 6} y={y(level) + 4}>
            {signed(level)}
          </text>
        </g>
      ))}
      {fortunes.map((fortune, index) => (
        <polyline
          key={index}
          class={`fortune ${sideClass(index)}`}
          points={fortune.map((value, trial) => `${x(trial)},${y(value)}`).join(' ')}
        />
      ))}
    </svg>
  );
}

/** How the draws fell that are nobody's success or casualty. Each is one side's gain, and so the other's loss. */
function Circumstances({ luck, game, board }: Omit<Props, 'passages'> & { luck: Luck }): VNode | null {
  const side = luck.sides[0]?.side;
  if (side === undefined || luck.circumstances.length === 0) return null;
  const total = (field: 'expected' | 'actual'): number =>
    luck.circumstances.reduce(
      (sum, trial) => sum + (trial.side === side ? trial[field] : 1 - trial[field]),
      0,
    );
  const rarest = luck.circumstances.toSorted((a, b) => a.probability - b.probability).slice(0, RAREST);
  return (
    <details class="small">
      <summary>
        Other draws favoured {board.sideName(game.scenario, side)} in {total('actual')} of{' '}
        {luck.circumstances.length}, where the odds promised {total('expected').toFixed(1)}
      </summary>
      <ul class="plain stack tight">
        {rarest.map(({ seq, probability, text }) => (
          <li key={seq}>
            <b>{percent(probability)}</b> {text}
          </li>
        ))}
      </ul>
    </details>
  );
}

interface Props {
  readonly game: Game;
  readonly board: Board;
  readonly passages: readonly Passage[];
}

function Report({ luck, game, board, passages }: Props & { luck: Luck }): VNode {
  if (luck.trials.length === 0) return <p class="soft">The cards decided nothing in this game.</p>;
  return (
    <>
      <p class="soft small">
        From the first flip to the last. Above the middle line, a side has had more successes than the odds
        promised.
      </p>
      <Chart luck={luck} />
      <table>
        <thead>
          <tr>
            <th>Side</th>
            {['Promised', 'Came', 'Luck'].map((heading) => (
              <th key={heading} class="number">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {luck.sides.map(({ side, expected, actual }, index) => (
            <tr key={side}>
              <th scope="row">
                <svg width="30" height="10" aria-hidden="true">
                  <path class={`fortune ${sideClass(index)}`} d="M0 5h24" />
                </svg>
                {board.sideName(game.scenario, side)}
              </th>
              <td class="number">{expected.toFixed(1)}</td>
              <td class="number">{actual}</td>
              <td class="number">{signed(actual - expected, 1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Circumstances luck={luck} game={game} board={board} />
      <h3>The least likely moments</h3>
      <ul class="plain stack tight small">
        {luck.leastLikely.map(({ seq, probability, text }) => (
          <li key={seq}>
            <b>{percent(probability)}</b>{' '}
            <a href={`?at=${endOfPassage(passages, seq)}`} onClick={() => scrollTo(0, 0)}>
              {text}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

export function LuckReport(props: Props): VNode {
  const { game } = props;
  const { api } = useSession();
  return (
    <Panel title="Who had the luck?">
      <Loaded load={useLoadOnce(() => api.luck({ gameId: game.id }), [game.id])}>
        {(luck) => <Report {...props} luck={luck} />}
      </Loaded>
    </Panel>
  );
}
