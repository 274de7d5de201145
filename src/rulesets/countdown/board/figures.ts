import { svg, type Markup } from '../../../engine/svg/markup.ts';
import type { Point } from '../geometry/point.ts';
import { firstSide, type Field } from '../scenario/field.ts';
import type { Soldier } from '../soldier.ts';
import type { View } from '../view.ts';
import { conditionOf } from './caption.ts';
import { INK, RED, text, type Sheet } from './sheet.ts';

export function colourOf(field: Field, side: string): string {
  return side === firstSide(field) ? '#1f5aa6' : '#b4500f';
}

/** The first side is round and the second square. One who has acted is hollow. */
export function figure(field: Field, side: string, { x, y }: Point, radius: number, hollow = false): Markup {
  const colour = colourOf(field, side);
  const paint = svg`fill="${hollow ? '#fff' : colour}" stroke="${hollow ? colour : '#fff'}" stroke-width="${radius / 6}"`;
  if (side === firstSide(field)) return svg`<circle cx="${x}" cy="${y}" r="${radius}" ${paint}/>`;
  const half = radius * 0.92;
  return svg`<rect x="${x - half}" y="${y - half}" width="${2 * half}" height="${2 * half}" rx="${radius / 6}" ${paint}/>`;
}

export function cross({ x, y }: Point, size: number, colour: string): Markup {
  return svg`<path d="M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}" stroke="${colour}" stroke-width="${size / 2}" stroke-linecap="round" opacity="0.7"/>`;
}

const BADGES = {
  pins: { fill: '#ffd83d', ink: INK, round: 1, dx: 1, dy: -1 },
  wounds: { fill: RED, ink: '#fff', round: 0.15, dx: 1, dy: 1 },
  jammed: { fill: INK, ink: '#fff', round: 1, dx: -1, dy: -1 },
  mg: { fill: '#fff', ink: INK, round: 0.15, dx: -1, dy: 1 },
};

type Badge = keyof typeof BADGES;

export function badge(kind: Badge, { x, y }: Point, half: number, words: string | number): Markup {
  const { fill, ink, round } = BADGES[kind];
  const size = half * (String(words).length > 1 ? 1.2 : 1.5);
  return svg`<rect x="${x - half}" y="${y - half}" width="${2 * half}" height="${2 * half}" rx="${half * round}" fill="${fill}" stroke="${INK}" stroke-width="0.75"/>${text(x, y, words, { size, fill: ink, anchor: 'middle', bold: true })}`;
}

/** What a soldier's figure shows: his id, or his number in the scenario if any id is too long. */
export function markOf({ roster, places }: Field, id: string): string {
  return roster.every((soldier) => soldier.id.length <= 3) ? id : String((places.get(id) ?? 0) + 1);
}

function living(sheet: Sheet, soldier: Soldier): Markup {
  const { field, radius } = sheet;
  const mark = markOf(field, soldier.id);
  const { side, activated, pins, wounds, jammed, weapon } = soldier;
  const at = sheet.at(soldier.at);
  const worn = (kind: Badge, words: string | number): Markup => {
    const { dx, dy } = BADGES[kind];
    return badge(kind, { x: at.x + dx * radius * 1.05, y: at.y + dy * radius * 1.05 }, radius * 0.6, words);
  };
  const fill = activated ? colourOf(field, side) : '#fff';
  return svg`${[
    figure(field, side, at, radius, activated),
    text(at.x, at.y, mark, {
      size: radius * (mark.length > 2 ? 0.75 : 1),
      fill,
      anchor: 'middle',
      bold: true,
    }),
    weapon === 'mg' && worn('mg', 'M'),
    pins > 0 && worn('pins', pins),
    wounds > 0 && worn('wounds', wounds),
    jammed && worn('jammed', 'J'),
  ]}`;
}

/** The dead lie beneath the living. */
export function figures(sheet: Sheet, { soldiers }: View): Markup[] {
  return soldiers
    .toSorted((a, b) => Number(a.alive) - Number(b.alive))
    .map((soldier) => {
      const drawn = soldier.alive
        ? living(sheet, soldier)
        : cross(sheet.at(soldier.at), sheet.radius * 0.55, colourOf(sheet.field, soldier.side));
      return svg`<g><title>${[soldier.label, soldier.weaponId, ...conditionOf(soldier)].join(', ')}</title>${drawn}</g>`;
    });
}
