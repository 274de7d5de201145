import type { VNode } from 'preact';
import { Checkbox, Field, TextField } from '../../parts/field.tsx';
import { NumberField } from '../number-field.tsx';

interface Props<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function NameField(props: Props<string>): VNode {
  return <TextField label="Name" required maxLength={100} {...props} />;
}

export function DescriptionField({ value, onChange }: Props<string>): VNode {
  return (
    <Field label="Description" hint="Where, when and what to bring. Anyone can read it.">
      {(wiring) => (
        <textarea
          {...wiring}
          rows={4}
          maxLength={5000}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function CapField(props: Props<string>): VNode {
  return (
    <NumberField
      label="Places"
      hint="Any more join a waiting list. Leave it empty for no cap."
      whole
      min={1}
      {...props}
    />
  );
}

export function EntryField(props: Props<boolean>): VNode {
  return <Checkbox label="By invitation only" hint="Otherwise any player can enter." {...props} />;
}

export function RatedField(props: Props<boolean>): VNode {
  return <Checkbox label="Rated" hint="Matches between two accounts change their ratings." {...props} />;
}

export function RoundsField(props: Props<string>): VNode {
  return <NumberField label="Rounds" hint="Leave it empty to decide as you go." whole min={1} {...props} />;
}

export function GroupsField(props: Props<string>): VNode {
  return (
    <NumberField label="Groups" hint="Leave it empty for one table of everyone." whole min={1} {...props} />
  );
}
