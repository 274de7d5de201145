import { svg, type Markup } from '../../../engine/svg/markup.ts';
import { clipped } from '../../../text/words.ts';
import { SQUAD } from '../unit.ts';
import type { UnitView } from '../view.ts';
import { centreOf, COLOURS, type Point } from './layout.ts';
import { lineFor } from './text.ts';

export function colourOf(side: string): string {
  return side === SQUAD ? COLOURS.squad : COLOURS.enemy;
}

export function placed({ x, y }: Point, drawing: Markup, scale = 1): Markup {
  return svg`<g transform="translate(${x} ${y}) scale(${scale})" text-anchor="middle" font-weight="bold">${drawing}</g>`;
}

/** The squad's counters are square, and the enemy's are diamonds. */
export function counter(side: string, men: number): Markup {
  const outline = side === SQUAD ? 'M-17-16h34v32h-34z' : 'M0-22l22 22-22 22-22-22z';
  return svg`<path d="${outline}" fill="${colourOf(side)}" stroke="#fff" stroke-width="2" stroke-linejoin="round"/><text y="6.5" font-size="18" fill="#fff">${men}</text>`;
}

const PARAPET = 'M-26-2v10q0 8 8 8h36q8 0 8-8v-10';

export const SANDBAGS = svg`<g fill="none"><path d="${PARAPET}" stroke="#43331a" stroke-width="9" stroke-linecap="round"/><path d="${PARAPET}" stroke="#d9b977" stroke-width="6" stroke-dasharray="8 2"/></g>`;

export const LOW_AMMO = svg`<path d="M0-10l10 18h-20z" fill="${COLOURS.gold}" stroke="${COLOURS.ink}" stroke-linejoin="round"/><text y="6" font-size="12">!</text>`;

export function pennant(points: number): Markup {
  const width = 14 + 7 * String(points).length;
  return svg`<path d="M-10 14v-22h${width + 6}l-5 8 5 8h${-width - 6}" fill="${COLOURS.gold}" stroke="${COLOURS.ink}" stroke-width="1.2"/><text x="${width / 2 - 9}" y="4.5" font-size="12">${points}</text>`;
}

export function unitCounter(unit: UnitView): Markup {
  const name = clipped(unit.id, 13);
  const width = Math.min(74, 8 + 5.6 * [...name].length);
  const label = svg`<rect x="${-width / 2}" y="25" width="${width}" height="13" rx="3" fill="#fff" fill-opacity="0.9"/><text y="35" font-size="9.5" font-weight="normal">${name}</text>`;
  const { x, y } = centreOf(unit.square);
  return placed(
    { x, y: y - 2 },
    svg`<title>${lineFor(unit)}</title>${unit.dugIn && SANDBAGS}${counter(unit.side, unit.men)}${unit.lowAmmo && placed({ x: -24, y: 10 }, LOW_AMMO)}${label}`,
  );
}
