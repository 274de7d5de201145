import type { VNode } from 'preact';
import { sideClass } from '../../parts/side-mark.tsx';
import { counted } from '../../parts/words.ts';
import { cornerOf, SIZE } from './grid.ts';
import { SQUAD, type Unit } from './scene.ts';

export function sideIndex({ side }: Pick<Unit, 'side'>): number {
  return side === SQUAD ? 0 : 1;
}

export function conditionOf({ profile, men, range, dugIn, lowAmmo, acted, side }: Unit): string {
  return [
    profile,
    counted(men, 'man', 'men'),
    `range ${range}`,
    dugIn && 'dug in',
    lowAmmo && 'low on ammunition',
    acted && side === SQUAD && 'has acted',
  ]
    .filter(Boolean)
    .join(', ');
}

type Shown = Pick<Unit, 'id' | 'side' | 'square' | 'men'> & Partial<Unit>;

/** Only a picture. The square beneath it is the button, and has its description. */
export function Counter({ unit, chosen }: { unit: Shown; chosen: boolean }): VNode {
  const { x, y } = cornerOf(unit.square);
  // A name that is too long for its square keeps its number, which tells one contact from another.
  const [stem, number] = unit.id.split(/(\d{1,3})$/);
  const look = [
    'unit',
    sideClass(sideIndex(unit)),
    unit.dugIn && 'dug-in',
    unit.acted && unit.side === SQUAD && 'spent',
    chosen && 'chosen',
  ];
  return (
    <div
      class={look.filter(Boolean).join(' ')}
      style={{ left: `${(100 * x) / SIZE}%`, top: `${(100 * y) / SIZE}%` }}
      aria-hidden="true"
    >
      <b>{unit.men}</b>
      <span>
        <span>{stem}</span>
        {number}
      </span>
      {unit.lowAmmo && <i>!</i>}
    </div>
  );
}
