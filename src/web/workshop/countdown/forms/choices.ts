import type { Scenario } from '../../../boards/countdown/scene.ts';
import type { Choice } from '../../../parts/field.tsx';
import type { Terrain } from '../layout/pieces.ts';

export const KINDS: readonly Choice<Terrain['kind']>[] = [
  { value: 'solid', label: 'Solid, like a building' },
  { value: 'light', label: 'Light cover' },
  { value: 'heavy', label: 'Heavy cover' },
  { value: 'water', label: 'Water' },
];

const WEAPONS = new Map([
  ['rifle', 'Rifle'],
  ['pistol', 'Pistol'],
  ['semi-auto', 'Semi-automatic'],
  ['smg', 'Sub-machine gun'],
  ['mg', 'Machine gun'],
]);

/** The rulebook's weapons, and any that the house rules add. */
export function weaponsIn({ houseRules }: Scenario): Choice<string>[] {
  const ids = new Set([...WEAPONS.keys(), ...(houseRules?.weapons ?? []).map(({ id }) => id)]);
  return [...ids].map((value) => ({ value, label: WEAPONS.get(value) ?? value }));
}

export function sidesIn({ sides }: Scenario): Choice<string>[] {
  return sides.map(({ name }, index) => ({ value: String(index), label: name }));
}
