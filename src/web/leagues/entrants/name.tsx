import type { VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { Field } from '../../parts/field.tsx';
import { nameOf } from '../../parts/words.ts';
import { useCurrent, type Entrant } from '../current.ts';

/** An entrant's name, linked to their player page. A guest has no page. */
export function EntrantName({ entrant }: { entrant: Schemas['EntrantRef'] }): VNode {
  const player = useCurrent().entrants.get(entrant.id)?.player;
  if (!player) return <bdi class="entrant">{nameOf(entrant)}</bdi>;
  return (
    <a class="entrant" dir="auto" href={`/players/${player.id}`}>
      {nameOf(entrant)}
    </a>
  );
}

interface SelectProps {
  readonly label: string;
  /** Empty until someone is chosen. The form cannot be sent while it is empty. */
  readonly value: string;
  /** Those to choose from. The default is everyone who is playing. */
  readonly among?: readonly Entrant[];
  readonly except?: readonly string[];
  readonly onChange: (id: string) => void;
}

export function EntrantSelect({ label, value, among, except, onChange }: SelectProps): VNode {
  const { playing } = useCurrent();
  const choices = (among ?? playing)
    .filter(({ id }) => !except?.includes(id))
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  return (
    <Field label={label}>
      {(wiring) => (
        <select {...wiring} required value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          <option value="">Choose…</option>
          {choices.map((entrant) => (
            <option key={entrant.id} value={entrant.id}>
              {nameOf(entrant)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
