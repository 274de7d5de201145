import { svg } from '../../engine/markup.ts';
import { boardText } from './board-text.ts';
import type { Scenario } from './scenario.ts';
import type { View } from './view.ts';

export function boardSvg(scenario: Scenario, view: View): string {
  const lines = boardText(scenario, view).split('\n');
  return svg`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 ${lines.length * 16 + 8}" font-family="monospace" font-size="12">${lines.map((line, row) => svg`<text xml:space="preserve" y="${16 * (row + 1)}">${line}</text>`)}</svg>`
    .text;
}
