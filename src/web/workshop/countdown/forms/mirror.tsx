import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../parts/dialog.tsx';
import { Checkbox, Radios, Select, type Choice } from '../../../parts/field.tsx';
import { Picture } from '../../picture.tsx';
import { mirrored, type Mirroring } from '../layout/whole-table.ts';
import type { Drawing } from '../tools.ts';
import { sidesIn } from './choices.ts';

const WAYS: readonly Choice<Mirroring['way']>[] = [
  { value: 'turn', label: 'Turned about the centre' },
  { value: 'reflect', label: 'Reflected straight across' },
];

export function MirrorDialog({
  drawing: { document, change, select },
  onClose,
}: {
  drawing: Drawing;
  onClose: () => void;
}): VNode {
  const [mirroring, setMirroring] = useState<Mirroring>({ from: 0, way: 'turn', ground: true });
  const set = (values: Partial<Mirroring>): void => setMirroring({ ...mirroring, ...values });
  const result = mirrored(document, mirroring);

  function mirror(): void {
    change(result);
    select([]);
    onClose();
  }

  return (
    <Dialog title="Mirror one side to the other" onClose={onClose}>
      <Picture document={result} />
      <Select
        label="Side to copy"
        choices={sidesIn(document)}
        value={String(mirroring.from)}
        onChange={(from) => set({ from: Number(from) })}
      />
      <Radios label="The copy is" choices={WAYS} value={mirroring.way} onChange={(way) => set({ way })} />
      <Checkbox
        label="With its half of the terrain and objectives"
        hint="They replace those in the other half."
        value={mirroring.ground}
        onChange={(ground) => set({ ground })}
      />
      <div class="row apart">
        <button onClick={onClose}>Go back</button>
        <button class="primary" onClick={mirror}>
          Mirror it
        </button>
      </div>
    </Dialog>
  );
}
