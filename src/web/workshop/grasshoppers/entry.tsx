import type { ComponentChildren, VNode } from 'preact';
import type { Scenario } from '../../boards/grasshoppers/scene.ts';
import { Select } from '../../parts/field.tsx';
import type { EditorProps, NamedFault } from '../editor.ts';

export type Editing = EditorProps<Scenario>;

export function Faults({ of }: { of: readonly NamedFault[] }): VNode | null {
  return of.length > 0 ? <p class="error-message small">{of.map(({ text }) => text).join(' ')}</p> : null;
}

interface Props {
  readonly name: string;
  readonly faults: readonly NamedFault[];
  /** Undefined while it cannot be removed. */
  readonly onRemove: (() => void) | undefined;
  readonly children: ComponentChildren;
}

/** The fields of one item of a list. */
export function Entry({ name, faults, onRemove, children }: Props): VNode {
  return (
    <div class="patrol-entry" role="group" aria-label={name}>
      {children}
      <button class="compact" disabled={!onRemove} onClick={onRemove}>
        Remove
      </button>
      <Faults of={faults} />
    </div>
  );
}

interface ProfileProps {
  readonly scenario: Scenario;
  readonly value: string;
  readonly onChange: (profile: string) => void;
}

export function ProfileSelect({ scenario, value, onChange }: ProfileProps): VNode {
  const ids = new Set([...scenario.profiles.map(({ id }) => id), value]);
  const choices = [...ids].map((id) => ({ value: id, label: id }));
  return <Select label="Profile" choices={choices} value={value} onChange={onChange} />;
}
