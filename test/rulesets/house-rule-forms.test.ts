import { expect, test } from 'vitest';
import { houseWeaponSchema, weaponFields } from '../../src/rulesets/countdown/scenario/weapons.ts';
import { HOUSE_RULE_FORMS } from '../../src/rulesets/house-rule-forms.ts';
import { currentRulesets } from '../../src/rulesets/index.ts';

function pathsIn(optional) {
  return Object.entries(optional.unwrap().shape).flatMap(([name, field]) =>
    field.unwrap().shape ? pathsIn(field).map((inner) => `${name}.${inner}`) : [name],
  );
}

test.each(currentRulesets)(
  'the form of $id asks for every house rule that a scenario can have',
  ({ id, schemas }) => {
    const asked = HOUSE_RULE_FORMS.get(id).flatMap(({ within, fields }) =>
      fields.map(({ name }) => (within ? `${within}.${name}` : name)),
    );
    expect(asked).toEqual(pathsIn(schemas.scenario.shape.houseRules).filter((path) => path !== 'weapons'));
  },
);

test('a weapon’s usual values follow the edition, and its own other values', () => {
  const usual = (weapon, revised) => weaponFields(weapon, revised).map((field) => field.usual);
  expect(['id', ...weaponFields({ id: 'mg' }, false).map(({ name }) => name)]).toEqual(
    Object.keys(houseWeaponSchema.shape),
  );
  expect(usual({ id: 'mg', cards: 2 }, false)).toEqual(['3 cards', 'unlimited', '2 pins', '0']);
  expect(usual({ id: 'mg' }, true)).toEqual(['1 card', 'unlimited', 'D6 pins', '0']);
});
