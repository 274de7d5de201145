import type { VNode } from 'preact';
import { MOST_WEAPONS, weaponFields } from '../../../rulesets/workshop.ts';
import type { EditorProps } from '../editor.ts';
import { freeName, NameField } from '../name-field.tsx';
import {
  RULEBOOK_WEAPONS,
  valueAt,
  weaponsOf,
  withoutWeapon,
  withValue,
  withWeapon,
  withWeapons,
  type Countdown,
} from './edits.ts';
import { RuleInput } from './rule-input.tsx';

export function Weapons({ document, change }: Omit<EditorProps<Countdown>, 'faults'>): VNode {
  const weapons = weaponsOf(document);
  const listed = weapons.map(({ id }) => id);
  const taken = [...RULEBOOK_WEAPONS, ...listed];
  const full = weapons.length >= MOST_WEAPONS;
  const add = (id: string): void => change(withWeapons(document, [...weapons, { id }]));
  return (
    <section class="stack">
      <h2>Weapons</h2>
      {weapons.map((weapon, index) => {
        const isNew = !RULEBOOK_WEAPONS.includes(weapon.id);
        const set = (name: string, value: unknown): void =>
          change(withWeapon(document, weapon, withValue(weapon, [name], value)), `weapon ${index} ${name}`);
        return (
          <fieldset key={index} class="stack tight house-weapon">
            <legend>{weapon.id}</legend>
            {isNew && (
              <>
                <NameField value={weapon.id} taken={taken} onChange={(id) => set('id', id)} />
                <p class="soft small">It starts as a rifle. Give it to a soldier under Draw.</p>
              </>
            )}
            {weaponFields(weapon, document.options?.edition === 'revised').map((field) => (
              <RuleInput
                key={field.name}
                field={field}
                value={valueAt(weapon, [field.name])}
                onChange={(value) => set(field.name, value)}
              />
            ))}
            <div class="row">
              <button class="compact" onClick={() => change(withoutWeapon(document, weapon))}>
                {isNew ? 'Remove this weapon' : 'Go back to the rulebook’s'}
              </button>
            </div>
          </fieldset>
        );
      })}
      <div class="row">
        <button disabled={full} onClick={() => add(freeName('new-weapon', taken))}>
          Add a new weapon
        </button>
        {RULEBOOK_WEAPONS.filter((id) => !listed.includes(id)).map((id) => (
          <button key={id} class="compact" disabled={full} onClick={() => add(id)}>
            Change the {id}
          </button>
        ))}
      </div>
    </section>
  );
}
