import './rating-chart.css';
import type { VNode } from 'preact';
import type { Schemas } from '../../client/index.ts';
import { counted } from '../parts/words.ts';

type Change = Schemas['RatingChange'];

const STEPS = [25, 50, 100, 200, 500];
const MOST_GAPS = 5;
/** More dots than this would run together on a phone. */
const MOST_DOTS = 40;

/** Round ratings that enclose the whole band, lowest first. */
function levelsOf(history: readonly Change[]): number[] {
  const low = Math.min(...history.map(({ rating, deviation }) => rating - deviation));
  const high = Math.max(...history.map(({ rating, deviation }) => rating + deviation));
  const step = STEPS.find((each) => (high - low) / each <= MOST_GAPS) ?? 1000;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

function describe(history: readonly Change[]): string {
  const [first, last] = [history[0], history.at(-1)].map(
    (change) => change && `${Math.round(change.rating)} ± ${Math.round(change.deviation)}`,
  );
  const best = Math.round(Math.max(...history.map(({ rating }) => rating)));
  return `Rating over ${counted(history.length, 'result')}: from ${first} to ${last}, and at best ${best}.`;
}

function dayOf(change: Change | undefined): string | undefined {
  return change && new Date(change.at).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

/** Everything is placed in percent, so that the chart fills any width and its text stays one size. */
export function RatingChart({ history }: { history: readonly Change[] }): VNode {
  const levels = levelsOf(history);
  const [bottom, top] = [Math.min(...levels), Math.max(...levels)];
  const y = (rating: number): number => (100 * (top - rating)) / (top - bottom);
  // A single result is drawn as a level line.
  const points = history.length > 1 ? history : [...history, ...history];
  const x = (index: number): number => (100 * index) / (points.length - 1);
  const edge = (deviations: number): string[] =>
    points.map(({ rating, deviation }, index) => `${x(index)},${y(rating + deviations * deviation)}`);
  const [first, last] = [history[0], history.at(-1)].map(dayOf);
  const firstDot = history.length > MOST_DOTS || history.length === 1 ? points.length - 1 : 0;
  return (
    <figure class="rating-chart">
      <svg role="img" aria-label={describe(history)}>
        {levels.map((level) => (
          <g key={level}>
            <line x1="0" x2="100%" y1={`${y(level)}%`} y2={`${y(level)}%`} />
            <text x="-8" y={`${y(level)}%`} dy="4" text-anchor="end">
              {level}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={[...edge(1), ...edge(-1).reverse()].join(' ')} />
          <polyline points={edge(0).join(' ')} />
        </svg>
        {points.map(
          ({ rating }, index) =>
            index >= firstDot && <circle key={index} cx={`${x(index)}%`} cy={`${y(rating)}%`} r="3.5" />,
        )}
        <text x="0" y="100%" dy="20">
          {first}
        </text>
        <text x="100%" y="100%" dy="20" text-anchor="end">
          {last !== first && last}
        </text>
      </svg>
      <figcaption class="soft small">
        The line is the rating after each result. The band is its deviation, which narrows as the rating grows
        surer.
      </figcaption>
    </figure>
  );
}
