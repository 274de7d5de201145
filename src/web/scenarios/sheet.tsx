import './sheet.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Schemas } from '../../client/index.ts';
import { boardOf, titleOf } from '../boards/index.ts';

/** In points. */
const LETTERING = { largest: 10, smallest: 2, step: 0.5 };

/** The sheet's size is fixed, so the lettering shrinks until everything is on it. */
function fit(sheet: HTMLElement): void {
  for (let size = LETTERING.largest; size >= LETTERING.smallest; size -= LETTERING.step) {
    sheet.style.fontSize = `${size}pt`;
    if (sheet.scrollHeight <= sheet.clientHeight && sheet.scrollWidth <= sheet.clientWidth) return;
  }
}

type Props = Pick<Schemas['StoredScenario'], 'scenario' | 'houseRules'>;

/** All that the players need beside the table, on one sheet of A4 or Letter. */
export function ScenarioSheet({ scenario, houseRules }: Props): VNode {
  const { ruleset, name, description } = scenario;
  const board = boardOf(ruleset);
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (sheet.current) fit(sheet.current);
  });
  return (
    <article class="scenario-sheet" ref={sheet}>
      <header>
        <h2>{name}</h2>
        {titleOf(ruleset)}
      </header>
      {description && <p>{description}</p>}
      {board && <board.Sheet scenario={scenario} />}
      <p class="sheet-rules">
        <b>House rules:</b>{' '}
        {houseRules.map(({ text, rule }) => `${text.replace(/\.$/, '')} (${rule}).`).join(' ') || 'none.'}
      </p>
    </article>
  );
}
