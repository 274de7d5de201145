import './house-rules.css';
import type { VNode } from 'preact';
import { HOUSE_RULE_FORMS } from '../../../rulesets/workshop.ts';
import type { EditorProps } from '../editor.ts';
import { valueAt, withValue } from './edits.ts';
import { RuleInput } from './rule-input.tsx';
import { Weapons } from './weapons.tsx';

export function HouseRulesPanel({ document, change }: EditorProps): VNode {
  return (
    <>
      <p class="soft">Fill in only what you play differently. An empty box keeps the rulebook’s value.</p>
      {HOUSE_RULE_FORMS.get(document.ruleset)?.map(({ title, within, fields }) => (
        <section key={title} class="stack tight">
          <h2>{title}</h2>
          {fields.map((field) => {
            const path = ['houseRules', ...(within ? [within] : []), field.name];
            return (
              <RuleInput
                key={field.name}
                field={field}
                value={valueAt(document, path)}
                onChange={(value) => change(withValue(document, path, value), path.join('/'))}
              />
            );
          })}
        </section>
      ))}
      {document.ruleset === 'countdown' && <Weapons document={document} change={change} />}
    </>
  );
}
