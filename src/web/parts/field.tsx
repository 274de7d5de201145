import type { ComponentChildren, InputHTMLAttributes, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Labelled<Value> {
  readonly label: string;
  readonly hint?: ComponentChildren;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface FieldProps extends Pick<Labelled<never>, 'label' | 'hint'> {
  /** Spread `wiring` on the control. */
  readonly children: (wiring: { id: string; 'aria-describedby': string | undefined }) => VNode;
}

export function Field({ label, hint, children }: FieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <span id={`${id}-hint`} class="soft small">
          {hint}
        </span>
      )}
    </div>
  );
}

type TextProps = Labelled<string> &
  Pick<InputHTMLAttributes, 'required' | 'maxLength' | 'placeholder' | 'autocomplete'> & {
    readonly list?: string;
  };

export function TextField({ label, hint, value, onChange, ...input }: TextProps): VNode {
  return (
    <Field label={label} hint={hint}>
      {(wiring) => (
        <input
          type="text"
          {...wiring}
          {...input}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly hint?: string | undefined;
}

type ChoiceProps<Value> = Labelled<Value> & { readonly choices: readonly Choice<Value>[] };

export function Select<Value extends string>({
  label,
  hint,
  value,
  choices,
  onChange,
}: ChoiceProps<Value>): VNode {
  function choose(index: number): void {
    const chosen = choices[index];
    if (chosen) onChange(chosen.value);
  }
  return (
    <Field label={label} hint={hint}>
      {(wiring) => (
        <select {...wiring} value={value} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Radios<Value extends string>({ label, value, choices, onChange }: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="stack tight">
      <legend>{label}</legend>
      {choices.map((choice) => (
        <label key={choice.value} class="check">
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          <span>
            {choice.label} {choice.hint && <small>{choice.hint}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function Checkbox({ label, hint, value, onChange }: Labelled<boolean>): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
