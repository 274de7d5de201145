import type { Schemas } from '../../../client/index.ts';
import { weaponSchema } from '../../../rulesets/workshop.ts';

export type Countdown = Schemas['CountdownScenario'];
type HouseWeapon = Schemas['CountdownHouseWeapon'];
type Soldier = Schemas['CountdownScenarioSoldier'];

export const RULEBOOK_WEAPONS: readonly string[] = weaponSchema.options;

export function valueAt(holder: unknown, [key, ...rest]: readonly string[]): unknown {
  if (key === undefined) return holder;
  return typeof holder === 'object' && holder !== null ? valueAt(Reflect.get(holder, key), rest) : undefined;
}

/**
 * Sets one field, which its own schema must have accepted. Undefined removes it, along with any object that this
 * empties, so that taking a house rule back gives the scenario as it was.
 */
export function withValue<Holder extends object>(
  holder: Holder,
  [key, ...rest]: readonly string[],
  value: unknown,
): Holder {
  if (key === undefined) return holder;
  const inner = rest.length > 0 ? withValue(valueAt(holder, [key]) ?? {}, rest, value) : value;
  const changed = { ...holder, [key]: inner };
  const emptied = typeof inner === 'object' && inner !== null && Object.keys(inner).length === 0;
  if (inner === undefined || emptied) Reflect.deleteProperty(changed, key);
  return changed;
}

export function weaponsOf({ houseRules }: Countdown): readonly HouseWeapon[] {
  return houseRules?.weapons ?? [];
}

export function withWeapons(scenario: Countdown, weapons: readonly HouseWeapon[]): Countdown {
  return withValue(scenario, ['houseRules', 'weapons'], weapons);
}

function rearmed(scenario: Countdown, from: string, to: string | undefined): Countdown {
  const rearm = (soldier: Soldier): Soldier =>
    soldier.weapon === from ? withValue(soldier, ['weapon'], to) : soldier;
  return {
    ...scenario,
    sides: scenario.sides.map((side) => ({ ...side, soldiers: side.soldiers.map(rearm) })),
  };
}

/** Those who carry it keep it, under whatever name it now has. */
export function withWeapon(scenario: Countdown, old: HouseWeapon, weapon: HouseWeapon): Countdown {
  const weapons = weaponsOf(scenario).map((each) => (each === old ? weapon : each));
  return rearmed(withWeapons(scenario, weapons), old.id, weapon.id);
}

/** Those who carried a new weapon go back to a rifle. */
export function withoutWeapon(scenario: Countdown, old: HouseWeapon): Countdown {
  const weapons = weaponsOf(scenario).filter((each) => each !== old);
  const remains = RULEBOOK_WEAPONS.includes(old.id) || weapons.some(({ id }) => id === old.id);
  return rearmed(withWeapons(scenario, weapons), old.id, remains ? old.id : undefined);
}
