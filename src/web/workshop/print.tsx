import type { VNode } from 'preact';
import { checkScenario, houseRulesOf } from '../../rulesets/workshop.ts';
import { ScenarioSheet } from '../scenarios/sheet.tsx';
import type { EditorProps } from './editor.ts';

export function PrintPanel({ document }: EditorProps): VNode {
  const checked = checkScenario(document);
  if (checked.faults) return <p>The sheet can be printed once the faults are put right.</p>;
  return (
    <div class="stack">
      <div class="row no-print">
        <button onClick={() => print()}>Print the sheet</button>
      </div>
      <div class="sheet-preview" tabIndex={0} role="group" aria-label="The sheet">
        <ScenarioSheet scenario={document} houseRules={houseRulesOf(checked.value)} />
      </div>
    </div>
  );
}
