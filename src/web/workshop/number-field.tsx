import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../parts/field.tsx';

interface Props {
  readonly label: string;
  readonly hint?: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** Whether it takes fractions, as a length does. */
  readonly fractional?: boolean;
  readonly onChange: (value: number) => void;
}

/** It passes on only numbers in its range, so a draft never holds one that is half typed. */
export function NumberField({ label, hint, value, min, max, fractional, onChange }: Props): VNode {
  const [typed, setTyped] = useState<{ text: string; valid: boolean }>();
  const advice = `Give a ${fractional ? '' : 'whole '}number from ${min} to ${max}.`;
  return (
    <Field label={label} hint={typed?.valid === false ? advice : hint}>
      {(wiring) => (
        <input
          {...wiring}
          type="number"
          required
          min={min}
          max={max}
          step={fractional ? 'any' : 1}
          value={typed?.text ?? value}
          onInput={({ currentTarget: input }) => {
            setTyped({ text: input.value, valid: input.validity.valid });
            if (input.validity.valid) onChange(input.valueAsNumber);
          }}
          onBlur={() => setTyped(undefined)}
        />
      )}
    </Field>
  );
}
