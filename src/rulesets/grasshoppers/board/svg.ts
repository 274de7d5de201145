import { sizeToFit } from '../../../engine/svg/lettering.ts';
import { svg, type Markup } from '../../../engine/svg/markup.ts';
import { capitalised, clipped, counted } from '../../../text/words.ts';
import { declaration } from '../commentary.ts';
import { groundIn, type Scenario } from '../scenario/scenario.ts';
import type { TableEvent } from '../shapes.ts';
import { ENEMY, SQUAD } from '../unit.ts';
import type { View } from '../view.ts';
import { actionMarks } from './action.ts';
import { pennant, placed, unitCounter } from './counters.ts';
import { key } from './key.ts';
import { centreOf, COLOURS, MAT, PAGE } from './layout.ts';
import { mat } from './mat.ts';
import { storesOf, turnOf } from './text.ts';

const RIGHT = PAGE.width - 28;
const TITLE_WIDTH = 640;

function heading(scenario: Scenario, view: View, ending: string | undefined): Markup {
  const name = clipped(scenario.name, 38);
  const standing =
    ending === undefined
      ? svg`${storesOf(view)} · ${view.reserves.length} in reserve`
      : svg`<tspan font-size="17" font-weight="bold" fill="${COLOURS.ink}">${ending}</tspan>`;
  const tally = `${view.enemyKilled} killed · ${view.menLost} lost · par ${scenario.par}`;
  return svg`<g font-size="24" font-weight="bold"><text x="${MAT.left}" y="42" font-size="${sizeToFit(name, TITLE_WIDTH, 24)}">${name}</text><text x="${RIGHT}" y="42" text-anchor="end">Score ${view.score}</text></g><g font-size="14" fill="${COLOURS.faint}"><text x="${MAT.left}" y="66">${turnOf(view)} · ${standing}</text><text x="${RIGHT}" y="66" text-anchor="end">${tally}</text></g>`;
}

/** The last command, and what it cost each side. */
function caption(action: readonly TableEvent[]): string {
  const said = action.flatMap(({ type, data }) =>
    type === 'declared' ? capitalised(declaration(data.command)) : [],
  );
  const losses = [ENEMY, SQUAD].flatMap((side) => {
    const men = action.reduce(
      (sum, { type, data }) => sum + (type === 'casualties-taken' && data.side === side ? data.men : 0),
      0,
    );
    return men > 0 ? `The ${side} loses ${counted(men, 'man', 'men')}.` : [];
  });
  return [...said, ...losses].join(' ');
}

export function boardSvg(
  scenario: Scenario,
  view: View,
  action: readonly TableEvent[],
  ending?: string,
): string {
  const ground = groundIn(scenario);
  const { width, height } = PAGE;
  const { under, over } = actionMarks(view, action);
  const words = clipped(caption(action), 110);
  const objectives = (scenario.objectives ?? []).map(({ square, points }) => {
    const { x, y } = centreOf(square);
    return placed({ x: x - 25, y: y - 28 }, pennant(points), 0.9);
  });
  return svg`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Helvetica, Arial, sans-serif" fill="${COLOURS.ink}">
<title>${scenario.name}. ${turnOf(view)}. ${ending && `${ending}. `}Score ${view.score}, par ${scenario.par}.</title>
<rect width="${width}" height="${height}" fill="${COLOURS.paper}"/>
${heading(scenario, view, ending)}
${mat(ground)}
${under}
${view.units.map(unitCounter)}
${objectives}
${over}
${key(ground)}
<text x="${MAT.left}" y="${height - 26}" font-size="${sizeToFit(words, RIGHT - MAT.left, 15)}" font-style="italic">${words}</text>
</svg>
`.text;
}
