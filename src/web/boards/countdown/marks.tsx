import type { VNode } from 'preact';
import type { GameEvent, Turn } from '../board.ts';
import { along, distance, pathThrough, unitOf, viewBoxOf } from './measure.ts';
import { attacksOf, formsOf, soldierNamed, type Draft, type Point, type Scene } from './scene.ts';

interface RulerProps {
  readonly from: Point;
  readonly to: Point;
  /** The measuring line is drawn faint beyond this many inches. */
  readonly reach: number;
  readonly unit: number;
}

export function Ruler({ from, to, reach, unit }: RulerProps): VNode {
  const length = distance(from, to);
  const taped = Math.min(length, reach);
  const angle = (Math.atan2(from.y - to.y, to.x - from.x) * 180) / Math.PI;
  const half = 0.3 * unit;
  const ticks = Array.from(
    { length: Math.floor(taped) },
    (_, index) => `M${index + 1} ${half}v${-half * ((index + 1) % 6 === 0 ? 2 : 1)}`,
  );
  return (
    <g class="ruler" transform={`translate(${from.x} ${-from.y}) rotate(${angle})`}>
      <path class="aim" d={`M0 0H${length}`} />
      <rect y={-half} width={taped} height={2 * half} />
      <path d={ticks.join('')} />
    </g>
  );
}

interface Props extends Scene {
  readonly action: readonly GameEvent[];
  readonly turn: Turn | null;
  readonly draft: Draft;
}

/** Lines on the table: the last action, or else the one being prepared. */
export function Marks({ scenario: { table }, state, action, turn, draft }: Props): VNode {
  const unit = unitOf(table);
  const runner = formsOf(turn, 'run').find(({ soldier }) => soldier === draft.chosen);
  const { placement } = state;

  function line(look: string, from: string, to: string): VNode | null {
    const ends = [from, to].flatMap((id) => soldierNamed(state, id)?.at ?? []);
    return <path key={`${look} ${to}`} class={look} d={pathThrough(ends)} />;
  }

  function markOf(event: GameEvent): VNode | null {
    if (event.type === 'soldier-moved')
      return <path key={event.seq} class="trail" d={pathThrough([event.data.from, event.data.to])} />;
    if (event.type !== 'declared' || event.data.command.type !== 'shoot') return null;
    return line('fire', event.data.command.soldier, event.data.command.target);
  }

  const placed = placement && along(placement.from, placement.to, draft.distance ?? 0);
  return (
    <svg class="overlay" viewBox={viewBoxOf(table)} aria-hidden="true">
      {formsOf(turn, 'deploy').flatMap(({ zones }) =>
        zones.map(({ outline }, index) => (
          <path key={index} class="open-zone" d={`${pathThrough(outline)}Z`} />
        )),
      )}
      {!runner && action.map(markOf)}
      {!draft.counter &&
        attacksOf(turn, 'shoot', draft.chosen).map(({ command: { soldier, target } }) =>
          line(target === draft.target ? 'fire' : 'aim', soldier, target),
        )}
      {runner && <circle class="reach" cx={runner.from.x} cy={-runner.from.y} r={runner.maxDistance} />}
      {runner && draft.counter && (
        <Ruler from={runner.from} to={draft.counter} reach={runner.maxDistance} unit={unit} />
      )}
      {placement && <Ruler from={placement.from} to={placement.to} reach={Infinity} unit={unit} />}
      {placed && turn && <circle class="fire" cx={placed.x} cy={-placed.y} r={unit} />}
    </svg>
  );
}
