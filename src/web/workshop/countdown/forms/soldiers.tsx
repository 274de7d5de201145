import type { VNode } from 'preact';
import { Checkbox, Select, TextField } from '../../../parts/field.tsx';
import { capitalised } from '../../../parts/words.ts';
import { NumberField } from '../../number-field.tsx';
import { withChanged, type Soldier } from '../layout/pieces.ts';
import type { Drawing } from '../tools.ts';
import { weaponsIn } from './choices.ts';

const TRAITS = ['commando', 'gurkha'] as const;

/** A change is made to every selected soldier. Their weapons are all shown, and the first man's other values. */
export function SoldiersForm({ drawing, first }: { drawing: Drawing; first: Soldier }): VNode {
  const { document, selected, change } = drawing;
  const { name = first.id, leeway = 0, points = 1, traits = [] } = first;
  const carried = new Set(
    selected.flatMap((piece) => (piece.type === 'soldier' ? (piece.item.weapon ?? 'rifle') : [])),
  );
  const weapon = [...carried].join(', ');
  const weapons = weaponsIn(document);
  const unlisted = weapons.some(({ value }) => value === weapon) ? [] : [{ value: weapon, label: weapon }];

  function set(field: string, values: (soldier: Soldier) => Partial<Soldier>): void {
    const next = withChanged(document, selected, { soldier: (item) => ({ ...item, ...values(item) }) });
    change(next, `${field} ${selected.map(({ pointer }) => pointer).join()}`);
  }

  return (
    <>
      {selected.length === 1 && (
        <TextField
          label="Name"
          maxLength={200}
          value={name}
          onChange={(name) => set('name', () => ({ name }))}
        />
      )}
      <Select
        label="Weapon"
        choices={[...weapons, ...unlisted]}
        value={weapon}
        onChange={(weapon) => set('weapon', () => ({ weapon }))}
      />
      <div class="pair">
        <NumberField
          label="Leeway"
          min={0}
          max={12}
          value={leeway}
          onChange={(leeway) => set('leeway', () => ({ leeway }))}
        />
        <NumberField
          label="Points if killed"
          min={0}
          max={1_000_000}
          value={points}
          onChange={(points) => set('points', () => ({ points }))}
        />
      </div>
      <div class="pair">
        {TRAITS.map((trait) => (
          <Checkbox
            key={trait}
            label={capitalised(trait)}
            value={traits.includes(trait)}
            onChange={(has) =>
              set(trait, (soldier) => ({
                traits: [
                  ...(soldier.traits ?? []).filter((other) => other !== trait),
                  ...(has ? [trait] : []),
                ],
              }))
            }
          />
        ))}
      </div>
    </>
  );
}
