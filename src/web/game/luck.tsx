import './luck.css';
import type { VNode } from 'preact';
import type { Schemas } from '../../client/index.ts';
import type { Board, Game } from '../boards/board.ts';
import { Loaded, useLoadOnce } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { sideClass } from '../parts/side-mark.tsx';
import { percent } from '../parts/words.ts';
import { useSession } from '../shell/session.tsx';
import { endOfPassage, type Passage } from './passages.ts';

type Luck = Schemas['Luck'];

const CHART = { width: 440, height: 180, left: 30, margin: 10 };

/** A side's actual successes less its expected ones, at the start and after each trial of the game. */
function fortuneOf({ trials }: Luck, side: string): number[] {
  let total = 0;
  return [0, ...trials.map((trial) => (total += trial.side === side ? trial.actual - trial.expected : 0))];
}

function signed(value: number, digits = 0): string {
  return value.toLocaleString('en', {
    signDisplay: 'exceptZero',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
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
