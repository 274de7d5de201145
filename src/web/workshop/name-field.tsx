import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../parts/field.tsx';

interface Props {
  readonly value: string;
  /** The names that are in use, which may include its own. */
  readonly taken: readonly string[];
  readonly onChange: (name: string) => void;
}

/** It passes on only a free name. Otherwise typing "mg42" would pass through "mg", and take over all that refers to that. */
export function NameField({ value, taken, onChange }: Props): VNode {
  const [typed, setTyped] = useState<string>();

  function objectionTo(name: string): string | undefined {
    if (name === '') return 'It needs a name.';
    return name !== value && taken.includes(name) ? 'That name is taken.' : undefined;
  }

  return (
    <Field label="Name" hint={typed === undefined ? undefined : objectionTo(typed.trim())}>
      {(wiring) => (
        <input
          {...wiring}
          type="text"
          maxLength={64}
          autocapitalize="off"
          value={typed ?? value}
          onInput={({ currentTarget: { value: text } }) => {
            setTyped(text);
            if (!objectionTo(text.trim())) onChange(text.trim());
          }}
          onBlur={() => setTyped(undefined)}
        />
      )}
    </Field>
  );
}

/** The first of "stem", "stem-2", "stem-3" and so on that is free. */
export function freeName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}
