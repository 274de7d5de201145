import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { parse, type RuleField } from '../../../rulesets/workshop.ts';
import { ruleLink } from '../../rules/books.ts';

interface Props {
  readonly field: RuleField;
  /** Undefined where the scenario keeps the rulebook's. */
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

function valueIn(text: string): string | number | undefined {
  const trimmed = text.trim();
  if (trimmed === '') return undefined;
  return Number.isFinite(Number(trimmed)) ? Number(trimmed) : trimmed;
}

function objectionTo(text: string, { schema, range }: RuleField): string | undefined {
  const value = valueIn(text);
  const [fault] = (value !== undefined && parse(schema, value).faults) || [];
  if (!fault) return undefined;
  return range
    ? `Give a ${range.whole ? 'whole ' : ''}number from ${range.min} to ${range.max}.`
    : `It ${fault.detail}.`;
}

/** One house rule beside the rulebook's value. It passes on only what the rule's schema accepts. */
export function RuleInput({ field, value, onChange }: Props): VNode {
  const { title, rule, meaning, usual, range } = field;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const objection = typed === undefined ? undefined : objectionTo(typed, field);
  const wiring = { id, 'aria-describedby': `${id}-usual ${id}-meaning` };
  const changed = value !== undefined && String(value) !== String(usual);
  return (
    <div class={changed ? 'rule-input changed' : 'rule-input'}>
      <label for={id}>{title}</label>
      {typeof usual === 'boolean' ? (
        <input
          {...wiring}
          type="checkbox"
          checked={Boolean(value ?? usual)}
          onChange={({ currentTarget: { checked } }) => onChange(checked === usual ? undefined : checked)}
        />
      ) : (
        <input
          {...wiring}
          type="text"
          // A phone's number pad has no minus sign.
          inputMode={range && range.min >= 0 ? 'decimal' : 'text'}
          placeholder={usual}
          aria-invalid={objection !== undefined}
          value={typed ?? String(value ?? '')}
          onInput={({ currentTarget: { value: text } }) => {
            setTyped(text);
            if (!objectionTo(text, field)) onChange(valueIn(text));
          }}
          onBlur={() => setTyped(undefined)}
        />
      )}
      <span id={`${id}-usual`} class="soft small">
        Rulebook: <b>{typeof usual === 'boolean' ? (usual ? 'yes' : 'no') : usual}</b>
      </span>
      <p id={`${id}-meaning`} class="soft small">
        {meaning} (
        <a href={ruleLink(rule)} target="_blank">
          {rule}
        </a>
        ).
      </p>
      {objection && (
        <p class="error-message small" role="alert">
          {objection}
        </p>
      )}
    </div>
  );
}
