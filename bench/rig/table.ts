import { figure } from './figures.ts';

const BOUNDS = {
  'at least': (value: number, bound: number) => value >= bound,
  'at most': (value: number, bound: number) => value <= bound,
  under: (value: number, bound: number) => value < bound,
  over: (value: number, bound: number) => value > bound,
};

export interface Row {
  readonly measure: string;
  readonly value: number;
  /** A ratio has none. */
  readonly unit?: string;
  readonly target?: readonly [keyof typeof BOUNDS, number];
  /** What the value was worked out from. */
  readonly figures: string;
}

const HEADINGS = ['measure', 'target', 'result', 'status', 'figures'];

function cellsOf({ measure, value, unit, target, figures }: Row): string[] {
  const shown = (number: number) => [figure(number), unit].join(' ').trim();
  if (!target) return [measure, 'none', shown(value), '', figures];
  const [kind, bound] = target;
  const status = BOUNDS[kind](value, bound) ? 'met' : '**missed**';
  return [measure, `${kind} ${shown(bound)}`, shown(value), status, figures];
}

/** Markdown, laid out as Prettier would. */
export function tableOf(rows: readonly Row[]): string {
  const body = rows.map(cellsOf);
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...body.map((cells) => cells[column].length)),
  );
  return [HEADINGS, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
