import type { VNode } from 'preact';
import { boardOf } from '../boards/index.ts';
import type { Scenario } from './editor.ts';

export function Picture({ document }: { document: Scenario }): VNode {
  const board = boardOf(document.ruleset);
  return <div class="workshop-picture">{board && <board.Sketch scenario={document} />}</div>;
}
