import type { TargetedPointerEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { percent } from '../parts/words.ts';
import { luckIn, MARKS, type Reviewed } from './commands.ts';

/** A press this many pixels from a marked command picks that one, since a long game has several to a fingertip. */
const SNAP = 10;
/** The rows of luck and choices show at least this much each way, so that small changes look small. */
const LEAST_REACH = 0.1;

interface Props {
  readonly commands: readonly Reviewed[];
  readonly index: number;
  readonly firstSide: string;
  /** What the top and the bottom of the chart stand for. */
  readonly ends: readonly [string, string];
  readonly onSelect: (index: number) => void;
}

/** One bar for each command, upwards where it helped the first side. */
function Bars({ label, values, reach }: { label: string; values: readonly number[]; reach: number }): VNode {
  const bars = values.map((value, index) => (value === 0 ? '' : `M${index + 0.5} 0V${-value / reach}`));
  return (
    <div class={`review-row review-${label.toLowerCase()}`}>
      <span>{label}</span>
      <svg viewBox={`0 -1 ${values.length} 2`} preserveAspectRatio="none">
        <path class="review-level" d={`M0 0H${values.length}`} />
        <path class="review-bars" d={bars.join('')} />
      </svg>
    </div>
  );
}

/** The first side's chance through the game, above what luck and choices did to it. It is also the slider that picks a command. */
export function Chart({ commands, index, firstSide, ends, onSelect }: Props): VNode {
  const dragging = useRef(false);
  const count = commands.length;
  const across = (place: number): string => `${(100 * (place + 0.5)) / count}%`;
  const line = commands
    .map(({ before, after }, place) => `${place} ${1 - before}L${place + 1} ${1 - after}`)
    .join('L');
  const luck = commands.map(luckIn);
  const choices = commands.map(({ side, cost }) => (side === firstSide ? -cost : cost));
  const reach = [...luck, ...choices].reduce((most, value) => Math.max(most, Math.abs(value)), LEAST_REACH);
  const selected = commands[index];

  function pick({ currentTarget, clientX }: TargetedPointerEvent<HTMLElement>, snap: number): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const away = (place: number): number => Math.abs(left + (width * (place + 0.5)) / count - clientX);
    const near = commands.flatMap(({ mark }, place) => (mark && away(place) < snap ? place : []));
    const under = Math.floor((count * (clientX - left)) / width);
    onSelect(near.toSorted((a, b) => away(a) - away(b))[0] ?? under);
  }

  function step(event: KeyboardEvent): void {
    const to = new Map([
      ['ArrowLeft', index - 1],
      ['ArrowDown', index - 1],
      ['ArrowRight', index + 1],
      ['ArrowUp', index + 1],
      ['PageDown', index - 10],
      ['PageUp', index + 10],
      ['Home', 0],
      ['End', count - 1],
    ]).get(event.key);
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    onSelect(to);
  }

  return (
    <div
      class="review-chart"
      role="slider"
      tabIndex={0}
      aria-label="The game, move by move"
      aria-valuemin={1}
      aria-valuemax={count}
      aria-valuenow={index + 1}
      aria-valuetext={selected && `Move ${index + 1} of ${count}. ${ends[0]}: ${percent(selected.before)}`}
      onKeyDown={step}
      onPointerDown={(event) => {
        dragging.current = true;
        event.currentTarget.setPointerCapture(event.pointerId);
        pick(event, SNAP);
      }}
      onPointerMove={(event) => dragging.current && pick(event, SNAP / 2)}
      onLostPointerCapture={() => (dragging.current = false)}
    >
      <div class="review-row review-chance">
        <svg viewBox={`0 0 ${count} 1`} preserveAspectRatio="none">
          <path class="review-share" d={`M0 1L${line}V1Z`} />
          <path class="review-level" d={`M0 0.5H${count}`} />
          <path class="review-curve" d={`M${line}`} />
        </svg>
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
        {commands.map(
          ({ seq, mark, before }, place) =>
            mark && (
              <b
                key={seq}
                class={`review-sign ${mark}`}
                style={{ left: across(place), bottom: `${100 * before}%` }}
              >
                {MARKS[mark].sign}
              </b>
            ),
        )}
      </div>
      <Bars label="Luck" values={luck} reach={reach} />
      <Bars label="Choices" values={choices} reach={reach} />
      <i class="review-cursor" style={{ left: across(index) }} />
    </div>
  );
}
