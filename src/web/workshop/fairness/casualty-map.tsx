import type { VNode } from 'preact';
import type { ActivityReader, Casualty } from '../../../rulesets/workshop.ts';
import { sideClass } from '../../parts/side-mark.tsx';
import { Picture } from '../picture.tsx';
import { placeOf, SideName } from './side-name.tsx';
import type { Series } from './use-trial.ts';

interface Props {
  readonly series: Series;
  readonly grid: ReturnType<ActivityReader['grid']>;
  readonly casualties: readonly Casualty[];
  readonly games: number;
}

/** The table, with a mark wherever men fell. A mark's area is in proportion to their number. */
export function CasualtyMap({ series, grid: { width, depth, cell }, casualties, games }: Props): VNode {
  // The largest are drawn first, so that they hide none of the others.
  const marks = casualties.toSorted((a, b) => b.men - a.men);
  const most = marks[0]?.men ?? 1;
  const sides = [...new Set(marks.map(({ side }) => side))].sort(
    (a, b) => placeOf(series, a) - placeOf(series, b),
  );
  const lostBy = (side: string): number =>
    marks.reduce((sum, mark) => sum + (mark.side === side ? mark.men : 0), 0);
  return (
    <figure class="workshop-picture stack tight">
      <div class="casualty-map" style={{ '--shape': width / depth }}>
        <Picture document={series.document} />
        <svg viewBox={`0 ${-depth} ${width} ${depth}`} aria-hidden="true">
          {marks.map(({ side, men, x, y }, index) => {
            const size = 0.85 * cell * Math.sqrt(men / most);
            const place = placeOf(series, side);
            const shape = {
              x: x - size / 2,
              y: -y - size / 2,
              width: size,
              height: size,
              rx: place === 0 ? size : size / 8,
            };
            return <rect key={index} class={sideClass(place)} {...shape} />;
          })}
        </svg>
      </div>
      <figcaption class="key">
        <b>{marks.length > 0 ? 'Where men fall. A larger mark is more men.' : 'Nobody has fallen.'}</b>
        {sides.map((side) => (
          <span key={side}>
            <SideName series={series} side={side} /> {(lostBy(side) / games).toFixed(1)} a game
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
