import type { VNode } from 'preact';
import type { Game } from '../boards/board.ts';
import type { Reviewed } from './commands.ts';
import { figuresOf, type Place } from './figures.ts';

type Look = 'played' | 'better';

/** The better move's ring is the larger, so that both show round one counter. In units of a counter's radius. */
const RINGS: Record<Look, number> = { played: 1.35, better: 1.75 };

function Stroke({
  places: [from, to],
  unit,
  look,
}: {
  places: Place[];
  unit: number;
  look: Look;
}): VNode | null {
  if (!from) return null;
  const radius = RINGS[look] * unit;
  const length = to ? Math.hypot(to.x - from.x, to.y - from.y) : 0;
  const angle = to ? (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI : 0;
  const ring = `M${radius} 0A${radius} ${radius} 0 0 0 ${-radius} 0A${radius} ${radius} 0 0 0 ${radius} 0`;
  // The arrow stops short of its end, where a counter may stand.
  const tip = Math.max(length - 0.7 * unit, radius + 0.8 * unit);
  const head = length > 0 ? `M${tip - unit} ${-0.6 * unit}L${tip} 0L${tip - unit} ${0.6 * unit}` : '';
  const line = length > 0 ? `${ring}H${tip}` : ring;
  return (
    <g class={`review-${look}`} transform={`translate(${from.x} ${from.y}) rotate(${angle})`}>
      <path class="review-halo" d={line + head} />
      <path class="review-line" d={line} />
      <path d={head} />
    </g>
  );
}

/** Draws a command on the table that it was made on, and the better one if there was any. */
export function Arrows({ game, reviewed }: { game: Game; reviewed: Reviewed }): VNode | null {
  const figures = figuresOf(game);
  if (!figures) return null;
  const strokes = (look: Look, command: Reviewed['command']): VNode[] =>
    figures
      .strokesOf(command)
      .map((places, index) => <Stroke key={look + index} places={places} unit={figures.unit} look={look} />);
  return (
    <svg class="overlay review-arrows" viewBox={figures.viewBox} aria-hidden="true">
      {reviewed.cost > 0 && strokes('better', reviewed.best)}
      {strokes('played', reviewed.command)}
    </svg>
  );
}

/** The line that a move is drawn in, for a key. */
export function ArrowKey({ look }: { look: Look }): VNode {
  return (
    <svg class={`review-key review-${look}`} viewBox="0 0 30 14" aria-hidden="true">
      <path class="review-line" d="M2 7H27" />
      <path d="M21 2L27 7L21 12" />
    </svg>
  );
}
