import type { InputHTMLAttributes, VNode } from 'preact';
import { Field } from '../parts/field.tsx';

type Props = Pick<InputHTMLAttributes, 'required' | 'placeholder' | 'min' | 'max'> & {
  readonly label: string;
  readonly hint?: string;
  readonly whole?: boolean;
  /** As it is typed, so that a half-written number is left alone. */
  readonly value: string;
  readonly onChange: (value: string) => void;
};

export function NumberField({ label, hint, whole, onChange, ...input }: Props): VNode {
  return (
    <Field label={label} hint={hint}>
      {(wiring) => (
        <input
          {...input}
          {...wiring}
          type="number"
          step={whole ? 1 : 'any'}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function numberOrNull(typed: string): number | null {
  return typed === '' ? null : Number(typed);
}
