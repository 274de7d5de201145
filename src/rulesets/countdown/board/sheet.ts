import { sizeToFit } from '../../../engine/svg/lettering.ts';
import { svg, type Markup } from '../../../engine/svg/markup.ts';
import type { Point } from '../geometry/point.ts';
import type { Field } from '../scenario/field.ts';

export const INK = '#23211c';
export const FAINT = '#6b665a';
export const PAPER = '#faf7ee';
export const RED = '#b3261e';

export const MARGIN = 40;
/** The longer side of the table, in pixels. */
export const SPAN = 720;
const HEADER = 108;

/** Where the table lies on the page, with (0, 0) at its bottom left. */
export interface Sheet {
  readonly field: Field;
  /** Pixels to the inch. */
  readonly scale: number;
  readonly left: number;
  readonly top: number;
  readonly bottom: number;
  /** Of a soldier: true to scale, unless that is too small or too large to read. */
  readonly radius: number;
  at(point: Point): Point;
}

export function sheetFor(field: Field): Sheet {
  const scale = SPAN / Math.max(field.width, field.depth);
  const left = MARGIN + (SPAN - field.width * scale) / 2;
  const bottom = HEADER + field.depth * scale;
  return {
    field,
    scale,
    left,
    top: HEADER,
    bottom,
    radius: Math.min(Math.max(scale / 2, 5), 20),
    at: ({ x, y }) => ({ x: left + x * scale, y: bottom - y * scale }),
  };
}

interface Lettering {
  readonly size?: number;
  readonly fill?: string;
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly bold?: boolean;
  /** Words that would be wider than this are set smaller. */
  readonly width?: number;
}

/** Text whose middle, from top to bottom, is at `y`. */
export function text(x: number, y: number, words: string | number, lettering: Lettering = {}): Markup {
  const { size: most = 13, fill = INK, anchor = 'start', bold = false, width } = lettering;
  const size = width === undefined ? most : sizeToFit(String(words), width, most);
  const weight = bold && svg` font-weight="bold"`;
  return svg`<text x="${x}" y="${y + size * 0.35}" font-size="${size}" fill="${fill}" text-anchor="${anchor}"${weight}>${words}</text>`;
}
