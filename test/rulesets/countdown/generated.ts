import fc from 'fast-check';
import { countdown } from '../../../src/rulesets/countdown/index.ts';

/** Outlines in a unit square: a block, a wedge, a diamond, a thin wall, and two that are concave. */
// prettier-ignore
const SHAPES = [
  [[0, 0], [1, 0], [1, 1], [0, 1]],
  [[0, 0], [1, 0.3], [0.2, 1]],
  [[0.5, 0], [0, 0.5], [0.5, 1], [1, 0.5]],
  [[0, 0], [1, 0.9], [1, 1], [0, 0.1]],
  [[0, 0], [1, 0], [1, 0.5], [0.5, 0.5], [0.5, 1], [0, 1]],
  [[0, 0], [0, 1], [0.3, 1], [0.3, 0.3], [0.7, 0.3], [0.7, 1], [1, 1], [1, 0]],
];

/** Ids that would break a lookup in a plain object, a page or a path, and ordinary ones. */
const IDS = ['__proto__', 'constructor', '<b>&"', 'a/b', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l'];

const share = fc.noBias(fc.integer({ min: 0, max: 100 })).map((percent) => percent / 100);
const hundredths = (inches) => Math.round(inches * 100) / 100;

const piece = fc.record({
  kind: fc.constantFrom('light', 'heavy', 'solid', 'water'),
  shape: fc.constantFrom(...SHAPES),
  x: share,
  y: share,
  width: fc.integer({ min: 2, max: 9 }),
  depth: fc.integer({ min: 2, max: 9 }),
});

const soldier = fc.record(
  {
    x: share,
    y: share,
    name: fc.constantFrom('Evans', 'Weber', 'Rifleman', '<i>Ünal</i> & co'),
    weapon: fc.constantFrom('rifle', 'pistol', 'semi-auto', 'smg', 'mg'),
    leeway: fc.constantFrom(0, 0, 1, 1, 2, 12),
    points: fc.integer({ min: 0, max: 3 }),
    traits: fc.subarray(['commando', 'gurkha']),
  },
  { requiredKeys: ['x', 'y'], noNullPrototype: true },
);

const sketch = fc.record({
  width: fc.integer({ min: 12, max: 40 }),
  depth: fc.integer({ min: 16, max: 40 }),
  turns: fc.integer({ min: 1, max: 5 }),
  options: fc.record(
    { edition: fc.constantFrom('original', 'revised'), rally: fc.boolean() },
    { requiredKeys: [], noNullPrototype: true },
  ),
  sides: fc.constantFrom(['red', 'blue'], ['constructor', '__proto__']),
  pieces: fc.array(piece, { maxLength: 9 }),
  objectives: fc.array(fc.record({ x: share, y: share, points: fc.integer({ min: 0, max: 4 }) }), {
    maxLength: 3,
  }),
  forces: fc.array(fc.array(soldier, { minLength: 1, maxLength: 6 }), { minLength: 2, maxLength: 2 }),
});

export function rectangle(left, near, right, far) {
  return [
    { x: left, y: near },
    { x: right, y: near },
    { x: right, y: far },
    { x: left, y: far },
  ];
}

function drawn({ width, depth, turns, options, sides, pieces, objectives, forces }) {
  const ZONE = 5;
  return {
    ruleset: 'countdown',
    name: 'Generated',
    table: { width, depth },
    turns,
    options,
    terrain: pieces.map((each, index) => ({
      id: IDS[index],
      kind: each.kind,
      outline: each.shape.map(([x, y]) => ({
        x: hundredths(each.x * (width - each.width) + x * each.width),
        y: hundredths(each.y * (depth - each.depth) + y * each.depth),
      })),
    })),
    objectives: objectives.map(({ x, y, points }, index) => ({
      id: IDS[index],
      at: { x: hundredths(x * width), y: hundredths(y * depth) },
      points,
    })),
    sides: sides.map((id, side) => {
      const near = side * (depth - ZONE);
      return {
        id,
        name: ['Red', 'Blue'][side],
        zone: rectangle(0, near, width, near + ZONE),
        soldiers: forces[side].map(({ x, y, ...rest }, index) => ({
          id: IDS[2 * index + side],
          at: { x: hundredths(x * width), y: hundredths(near + y * ZONE) },
          ...rest,
        })),
      };
    }),
  };
}

/** Scenarios drawn with no care for the rules, so that some have faults. */
const sketches = sketch.map(drawn);

/** Small scenarios that the rules accept, of both editions, with every weapon, trait and kind of terrain. */
export const scenarios = sketches.filter((scenario) => countdown.faults(scenario).length === 0);

const between = (min, max) => fc.integer({ min, max });
const someOf = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });

const dice = fc
  .tuple(between(1, 6), fc.constantFrom('D', 'd'), between(2, 20), fc.oneof(fc.constant(0), between(1, 20)))
  .map(([count, letter, sides, plus]) => `${count}${letter}${sides}${plus ? `+${plus}` : ''}`);

const weapons = fc.uniqueArray(
  fc.record(
    {
      id: fc.constantFrom('rifle', 'smg', 'mg', 'carbine', '__proto__', '<b>&"'),
      cards: between(1, 5),
      range: fc.constantFrom(1, 8, 12.5, 240),
      pins: fc.oneof(between(0, 12), dice),
      leeway: between(-6, 6),
    },
    { requiredKeys: ['id'], noNullPrototype: true },
  ),
  { selector: ({ id }) => id, maxLength: 4 },
);

const houseRules = someOf({
  jokers: between(0, 2),
  run: dice,
  failedRun: dice,
  charge: dice,
  pinsLifted: fc.constantFrom(0, 1, 2, 99),
  holdingRange: fc.constantFrom(0.5, 1.5, 6, 24),
  weapons,
});

/** With house rules from anywhere within their bounds. The first soldiers of each side carry the weapons that they list. */
export const houseRuled = fc.tuple(scenarios, houseRules).map(([scenario, given]) => ({
  ...scenario,
  houseRules: given,
  sides: scenario.sides.map((side) => ({
    ...side,
    soldiers: side.soldiers.map((man, index) => ({
      ...man,
      weapon: given.weapons?.[index]?.id ?? man.weapon ?? 'rifle',
    })),
  })),
}));

/** A scenario at every limit: 100 soldiers a side, 200 pieces, 2,000 corners and 50 turns. */
export function largestScenario(inches = 240) {
  const star = (x, y, radius) =>
    Array.from({ length: 10 }, (_, corner) => {
      const [angle, reach] = [(corner * Math.PI) / 5, corner % 2 ? radius / 2 : radius];
      return { x: hundredths(x + reach * Math.cos(angle)), y: hundredths(y + reach * Math.sin(angle)) };
    });
  const part = (fraction) => hundredths(fraction * inches);
  return {
    ruleset: 'countdown',
    name: 'At every limit',
    table: { width: inches, depth: inches },
    turns: 50,
    terrain: Array.from({ length: 200 }, (_, index) => ({
      id: `piece-${index}`,
      kind: ['solid', 'light', 'heavy', 'light', 'water', 'light', 'heavy'][index % 7],
      outline: star(part(((index % 20) + 0.5) / 20), part(0.2 + Math.floor(index / 20) / 15), inches / 60),
    })),
    objectives: [0.25, 0.5, 0.75].map((x) => ({
      id: `at-${x}`,
      at: { x: part(x), y: part(0.5) },
      points: 5,
    })),
    sides: ['red', 'blue'].map((id, side) => ({
      id,
      name: id,
      zone: rectangle(0, part(side * 0.85), inches, part(0.15 + side * 0.85)),
      soldiers: Array.from({ length: 100 }, (_, index) => ({
        id: `${id}-${index}`,
        weapon: index % 10 ? 'rifle' : 'mg',
        at: {
          x: part(((index % 25) + 0.5) / 25),
          y: part(0.02 + side * 0.85 + Math.floor(index / 25) * 0.035),
        },
      })),
    })),
  };
}
