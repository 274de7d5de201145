import { z } from 'zod';
import { pointSchema, rounded } from './geometry/point.ts';
import { traitSchema, type Scenario } from './scenario/scenario.ts';
import { kindOf, weaponSchema } from './scenario/weapons.ts';

export const soldierSchema = z
  .strictObject({
    id: z.string(),
    side: z.string(),
    name: z.string().describe('His name in the scenario, or else his id.'),
    label: z.string().describe('His name, with his side or id added if another soldier shares it.'),
    weapon: weaponSchema.describe('A weapon that house rules add is given as `rifle`.'),
    weaponId: z.string().describe('The same as `weapon`, or the id of a weapon that house rules add.'),
    leeway: z.int().describe("Added to each card he flips. A commando's is included."),
    points: z.int().describe('What the enemy scores for his death.'),
    traits: z.array(traitSchema),
    at: pointSchema,
    alive: z.boolean(),
    pins: z.int(),
    wounds: z.int().describe('Permanent pins, in the revised edition (C25).'),
    jammed: z.boolean(),
    activated: z.boolean().describe('True once he has acted in this turn.'),
  })
  .meta({
    id: 'Soldier',
    description: 'A soldier as he stands, or where he fell. Nothing about him is secret.',
  });

export type Soldier = Readonly<z.infer<typeof soldierSchema>>;

/** C26: the least leeway that a commando has. */
const COMMANDO_LEEWAY = 2;

function repeatedIn(names: readonly string[]): Set<string> {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) repeated.add(name);
    seen.add(name);
  }
  return repeated;
}

/** Every soldier of a scenario, in its order, with the defaults filled in. */
export function muster(scenario: Scenario): Soldier[] {
  const roll = scenario.sides.flatMap((side) =>
    side.soldiers.map((entry) => {
      const name = entry.name ?? entry.id;
      return { entry, side: side.id, name, withSide: `${side.name} ${name}` };
    }),
  );
  const sharedNames = repeatedIn(roll.map(({ name }) => name));
  const sharedInSide = repeatedIn(roll.map(({ withSide }) => withSide));

  return roll.map(({ entry, side, name, withSide }) => {
    const { id, weapon = 'rifle', leeway = 0, points = 1, traits = [] } = entry;
    const distinct = sharedInSide.has(withSide) ? `${name} (${id})` : withSide;
    return {
      id,
      side,
      name,
      label: sharedNames.has(name) ? distinct : name,
      weapon: kindOf(weapon),
      weaponId: weapon,
      leeway: traits.includes('commando') ? Math.max(leeway, COMMANDO_LEEWAY) : leeway,
      points,
      traits,
      at: rounded(entry.at),
      alive: true,
      pins: 0,
      wounds: 0,
      jammed: false,
      activated: false,
    };
  });
}

/** A changed copy. The fields are named because V8 gives spread copies many shapes, which slows all that reads them. */
export function soldierWith(before: Soldier, change: Partial<Soldier>): Soldier {
  const copy = {
    id: before.id,
    side: before.side,
    name: before.name,
    label: before.label,
    weapon: before.weapon,
    weaponId: before.weaponId,
    leeway: before.leeway,
    points: before.points,
    traits: before.traits,
    at: before.at,
    alive: before.alive,
    pins: before.pins,
    wounds: before.wounds,
    jammed: before.jammed,
    activated: before.activated,
  };
  return Object.assign(copy, change);
}

/** C8: a soldier activates once a turn. */
export function isReady(soldier: Soldier): boolean {
  return soldier.alive && !soldier.activated;
}

export function isGurkha(soldier: Soldier): boolean {
  return soldier.traits.includes('gurkha');
}
