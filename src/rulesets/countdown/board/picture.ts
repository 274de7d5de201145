import { svg, type Markup } from '../../../engine/svg/markup.ts';
import { clipped } from '../../../text/words.ts';
import type { Point } from '../geometry/point.ts';
import { PHASES } from '../phase.ts';
import { firstSide, sideOf, type Field } from '../scenario/field.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { TableEvent } from '../shapes.ts';
import { stateSeenIn, type View } from '../view.ts';
import { arrows, report } from './action.ts';
import { captionOf, pointsText, scoreLine } from './caption.ts';
import { badge, cross, figure, figures } from './figures.ts';
import { flag, ground, paintOf, TERRAIN, TEXTURES } from './ground.ts';
import { FAINT, INK, MARGIN, PAPER, sheetFor, SPAN, text } from './sheet.ts';

const WIDTH = SPAN + 2 * MARGIN;
const RIGHT = MARGIN + SPAN;
const KEY_COLUMNS = 6;
const BANNER = 410;

/** The 13 phases, with the present one marked. */
function track({ turn, phase }: View): Markup[] {
  const now = turn === 0 ? -1 : PHASES.indexOf(phase);
  return PHASES.map((each, index) => {
    const x = MARGIN + index * 23;
    const current = index === now;
    const lettering = { size: 11, fill: current ? '#fff' : INK, anchor: 'middle', bold: current } as const;
    return svg`<g opacity="${index < now ? 0.35 : 1}"><rect x="${x}" y="72" width="20" height="26" rx="3" fill="${current ? INK : '#fff'}" stroke="${FAINT}"/>${text(x + 10, 85, each, lettering)}</g>`;
  });
}

/** It takes the place of the track, as no phase is to come. */
function banner(ending: string): Markup {
  const lettering = { fill: '#fff', anchor: 'middle', bold: true, width: BANNER - 16 } as const;
  return svg`<rect x="${MARGIN}" y="72" width="${BANNER}" height="26" rx="3" fill="${INK}"/>${text(MARGIN + BANNER / 2, 85, ending, lettering)}`;
}

function scoreboard(field: Field, { scores, soldiers }: View): Markup[] {
  return scores.map(({ side, points }, index) => {
    const y = 60 + index * 26;
    const standing = soldiers.filter((soldier) => soldier.side === side && soldier.alive).length;
    return svg`${[
      figure(field, side, { x: RIGHT - 285, y }, 9),
      text(RIGHT - 269, y, clipped(sideOf(field, side).name, 14), { size: 14, bold: true, width: 112 }),
      text(RIGHT - 70, y, `${standing} standing`, { fill: FAINT, anchor: 'end' }),
      text(RIGHT, y, pointsText(points), { size: 14, bold: true, anchor: 'end', width: 64 }),
    ]}`;
  });
}

function key(field: Field, top: number): Markup[] {
  const entries: { name: string; draw(at: Point): Markup }[] = [
    ...TERRAIN.map((style) => ({
      name: style.name,
      draw: ({ x, y }: Point) =>
        svg`<rect x="${x - 9}" y="${y - 8}" width="18" height="16" ${paintOf(style)}/>`,
    })),
    { name: 'objective', draw: ({ x, y }) => flag(x - 5, y + 10) },
    { name: 'dead', draw: (at) => cross(at, 5, INK) },
    { name: 'yet to act', draw: (at) => figure(field, firstSide(field), at, 8) },
    { name: 'has acted', draw: (at) => figure(field, firstSide(field), at, 8, true) },
    { name: 'pins', draw: (at) => badge('pins', at, 7, 1) },
    { name: 'wounds', draw: (at) => badge('wounds', at, 7, 5) },
    { name: 'jammed', draw: (at) => badge('jammed', at, 7, 'J') },
    { name: 'machine gun', draw: (at) => badge('mg', at, 7, 'M') },
  ];
  return entries.map(({ name, draw }, index) => {
    const x = MARGIN + 9 + ((index % KEY_COLUMNS) * SPAN) / KEY_COLUMNS;
    const y = top + Math.floor(index / KEY_COLUMNS) * 26;
    return svg`${draw({ x, y })}${text(x + 16, y, name, { size: 12, fill: FAINT })}`;
  });
}

/** A picture that stands alone: it has no style sheet, script or outside reference. */
export function boardSvg(
  scenario: Scenario,
  view: View,
  action: readonly TableEvent[],
  ending?: string,
): string {
  const state = stateSeenIn(scenario, view);
  const { field } = state;
  const sheet = sheetFor(field);
  const keyTop = sheet.bottom + (action.length > 0 ? 108 : 44);
  const height = Math.ceil(keyTop + 52);
  const caption = captionOf(field, view);
  const summary = [caption, ending ?? [], scoreLine(field, view)].flat().join('. ');
  const parts = [
    svg`<title>${scenario.name}</title><desc>${summary}.</desc>`,
    TEXTURES,
    svg`<rect width="${WIDTH}" height="${height}" fill="${PAPER}"/>`,
    text(MARGIN, 28, clipped(scenario.name, 48), { size: 22, bold: true, width: SPAN }),
    text(MARGIN, 57, `${caption} · ${view.deck.remaining} in the deck`, { size: 14, fill: FAINT }),
    ending === undefined ? track(view) : banner(ending),
    scoreboard(field, view),
    ground(sheet, view),
    arrows(sheet, state, action),
    figures(sheet, view),
    report(state, action, sheet.bottom + 30),
    key(field, keyTop),
  ];
  return svg`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="Helvetica, Arial, sans-serif">${parts}</svg>`
    .text;
}
