import { svg } from '../../engine/markup.ts';
import { fieldOf } from './field.ts';
import type { Scenario } from './scenario.ts';
import type { View } from './view.ts';

export function boardSvg(scenario: Scenario, view: View): string {
  const { width, depth, terrain } = fieldOf(scenario);
  const pieces = terrain.map(
    ({ corners }) => svg`<polygon points="${corners.map(({ x, y }) => svg`${x},${y} `)}" fill="grey"/>`,
  );
  const men = view.soldiers.map(({ at }) => svg`<circle cx="${at.x}" cy="${at.y}" r="0.5"/>`);
  return svg`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${depth}"><title>${scenario.name}</title>${pieces}${men}</svg>`
    .text;
}
