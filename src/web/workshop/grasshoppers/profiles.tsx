import type { VNode } from 'preact';
import { GRASSHOPPERS_LIMITS as LIMITS } from '../../../rulesets/workshop.ts';
import { SIZE } from '../../boards/grasshoppers/grid.ts';
import { faultsAt } from '../faults.ts';
import { freeName, NameField } from '../name-field.tsx';
import { NumberField } from '../number-field.tsx';
import { isUsed, removed, withProfile } from './edits.ts';
import { Entry, type Editing } from './entry.tsx';

const FIGURES = [
  { name: 'men', label: 'Men', min: 1, max: LIMITS.men },
  { name: 'fireRate', label: 'Fire rate', min: 1, max: LIMITS.fireRate },
  { name: 'hitOn', label: 'Hits on', min: 2, max: 10 },
  { name: 'range', label: 'Range', min: 1, max: SIZE },
  { name: 'defence', label: 'Defence', min: 0, max: LIMITS.defence },
] as const;

const NEW_PROFILE = { men: 4, fireRate: 4, hitOn: 6, range: 3, defence: 1 };

export function Profiles({ document, faults, change }: Editing): VNode {
  const { profiles } = document;
  const taken = profiles.map(({ id }) => id);
  const add = (): void =>
    change({ ...document, profiles: [...profiles, { id: freeName('new-profile', taken), ...NEW_PROFILE }] });
  return (
    <>
      <p class="soft small">
        A profile is a kind of unit. It deals as many cards as its fire rate, and a red one hits if it is high
        enough. Its defence is the cards that it deals to save men. One that is in use cannot be removed.
      </p>
      {profiles.map((profile, index) => {
        const pointer = `/profiles/${index}`;
        const set = (name: string, value: string | number): void =>
          change(withProfile(document, index, { ...profile, [name]: value }), `${pointer}/${name}`);
        return (
          <Entry
            key={index}
            name={profile.id}
            faults={faultsAt(faults, pointer)}
            onRemove={
              isUsed(document, profile) ? undefined : () => change(removed(document, 'profiles', index))
            }
          >
            <NameField value={profile.id} taken={taken} onChange={(id) => set('id', id)} />
            {FIGURES.map(({ name, ...field }) => (
              <NumberField
                key={name}
                {...field}
                value={profile[name]}
                onChange={(value) => set(name, value)}
              />
            ))}
          </Entry>
        );
      })}
      <button onClick={add}>Add a profile</button>
    </>
  );
}
