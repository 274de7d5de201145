import fc from 'fast-check';
import { grasshoppers } from '../../../src/rulesets/grasshoppers/index.ts';
import { SQUARES } from '../../../src/rulesets/grasshoppers/scenario/grid.ts';

const KINDS = ['grass', 'paddy', 'jungle', 'village', 'bunker', 'river'];

/** Ids that break code which keys an object by them, or which forgets to escape them. */
const IDS = ['alpha', '__proto__', 'constructor', '<b>&"', 'contact-x', 'Đội 1', 'squad', 'enemy'];
const idOf = (index) => IDS[index] ?? `unit-${index}`;

const between = (min, max) => fc.integer({ min, max });

/** Mostly what a designer would write, and now and then anything up to the limit. */
const usually = (min, usual, limit) =>
  fc.oneof({ arbitrary: between(min, usual), weight: 9 }, { arbitrary: between(min, limit), weight: 1 });

const profile = fc.record({
  men: usually(1, 6, 50),
  fireRate: usually(1, 7, 24),
  hitOn: between(2, 10),
  range: usually(1, 5, 9),
  defence: usually(0, 3, 24),
});

const anyProfile = fc.nat(20);

const recipe = fc.record({
  patches: fc.array(fc.constantFrom(...KINDS), { maxLength: 40, size: 'max' }),
  terrainOrder: fc.shuffledSubarray([...SQUARES], { minLength: 64 }),
  unitOrder: fc.shuffledSubarray([...SQUARES], { minLength: 64 }),
  objectiveOrder: fc.shuffledSubarray([...SQUARES], { minLength: 64 }),
  profiles: fc.array(profile, { minLength: 1, maxLength: 5 }),
  squad: fc.array(anyProfile, { minLength: 1, maxLength: 4 }),
  reserves: fc.array(anyProfile, { maxLength: 3 }),
  enemy: fc.array(fc.record({ profile: anyProfile, holds: fc.boolean() }), { maxLength: 5 }),
  atStart: usually(0, 3, 20),
  steps: fc.subarray([2, 5, 8, 11, 13]),
  fireMissions: between(0, 4),
  points: fc.array(between(-2, 8), { maxLength: 4 }),
  par: between(-5, 30),
  leavesOutEmpties: fc.boolean(),
});

function scenarioFrom(made) {
  const terrain = KINDS.map((kind) => ({
    kind,
    squares: made.terrainOrder.filter((_, index) => made.patches[index] === kind),
  })).filter(({ squares }) => squares.length > 0);
  const isDry = (square) => made.patches[made.terrainOrder.indexOf(square)] !== 'river';
  const places = made.unitOrder.filter(isDry);
  const goals = made.objectiveOrder.filter(isDry);
  const profileOf = (index) => idOf(index % made.profiles.length);
  let units = 0;
  const unit = (index) => ({ id: idOf(units++), profile: profileOf(index) });

  const optional = {
    terrain,
    reserves: made.reserves.map(unit),
    enemy: made.enemy.map(({ profile, holds }) => ({ ...unit(profile), square: places.pop(), holds })),
    objectives: made.points.map((points, index) => ({ square: goals[index], points })),
    fireMissions: made.fireMissions,
  };
  const isEmpty = (value) => value === 0 || value.length === 0;
  return {
    ruleset: 'grasshoppers',
    name: 'Generated <patrol>',
    profiles: made.profiles.map((each, index) => ({ id: idOf(index), ...each })),
    squad: made.squad.map((index) => ({ ...unit(index), square: places.pop() })),
    contacts: {
      ...(!(made.leavesOutEmpties && made.atStart === 0) && { atStart: made.atStart }),
      table: [...made.steps, 14].map((upTo) => ({ upTo, profile: profileOf(upTo) })),
    },
    par: made.par,
    ...Object.fromEntries(
      Object.entries(optional).filter(([, value]) => !(made.leavesOutEmpties && isEmpty(value))),
    ),
  };
}

/** Valid scenarios of every shape. */
export const scenarios = recipe.map(scenarioFrom);

const someOf = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });

const houseRules = someOf({
  jokers: between(0, 2),
  hand: between(2, 12),
  cover: someOf(
    Object.fromEntries(
      ['open', 'grass', 'paddy', 'jungle', 'village', 'bunker'].map((kind) => [kind, between(0, 6)]),
    ),
  ),
  higherSavesFaces: fc.boolean(),
  acesSaved: fc.boolean(),
  reinforceOn: between(2, 14),
  medicOn: between(2, 14),
  mortar: someOf({ cards: between(1, 12), nearCards: between(1, 12), hitOn: between(2, 10) }),
  killPoints: between(0, 20),
  lossPoints: between(0, 20),
});

/** With house rules from anywhere within their bounds. A few would need a volley larger than the deck, and are left out. */
export const houseRuled = fc
  .tuple(scenarios, houseRules)
  .map(([scenario, given]) => ({ ...scenario, houseRules: given }))
  .filter((scenario) => grasshoppers.faults(scenario).length === 0);

/** Every limit at once: 64 units of 50 men on open ground, with all nine values of `hitOn`. */
export function largest(squadUnits = 28, enemyUnits = 28) {
  const profiles = Array.from({ length: 9 }, (_, index) => ({
    id: `hits-on-${index + 2}`,
    men: 50,
    fireRate: 24,
    hitOn: index + 2,
    range: 8,
    defence: 24,
  }));
  const units = Array.from({ length: 64 }, (_, index) => ({
    id: `unit-${index}`,
    profile: profiles[index % 9].id,
  }));
  const placed = units.map((unit, index) => ({ ...unit, square: SQUARES[63 - index] }));
  return {
    ruleset: 'grasshoppers',
    name: 'The largest',
    terrain: [{ kind: 'bunker', squares: ['A8', 'D4', 'H2'] }],
    profiles,
    enemy: placed.slice(0, enemyUnits),
    squad: placed.slice(enemyUnits, enemyUnits + squadUnits),
    reserves: units.slice(enemyUnits + squadUnits),
    contacts: { atStart: 20, table: [{ upTo: 14, profile: 'hits-on-2' }] },
    fireMissions: 50,
    objectives: SQUARES.map((square) => ({ square, points: 1 })),
    par: 100,
  };
}
