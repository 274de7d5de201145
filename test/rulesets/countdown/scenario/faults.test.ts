import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countdown } from '../../../../src/rulesets/countdown/index.ts';
import { scenarioFile } from '../../../support/cases.ts';
import { largestScenario, rectangle, scenarios } from '../generated.ts';
import { block, playedBy, point, scenarioOf, shape } from '../skirmish.ts';

const faultsOf = (setting) => countdown.faults(countdown.schemas.scenario.parse(scenarioOf(setting)));
const pointersOf = (setting) => faultsOf(setting).map(({ pointer }) => pointer);

test.each(['orchard-farm', 'battery-raid', 'pagoda-hill'])(
  '%s has no faults, and is stored as written',
  (id) => {
    expect(countdown.faults(scenarioFile(id))).toEqual([]);
    expect(countdown.schemas.scenario.parse(scenarioFile(id))).toEqual(scenarioFile(id));
  },
);

test('every fault is reported at once, each with its pointer', () => {
  const well = { id: 'well', at: point([5, 5]), points: 1 };
  expect(
    pointersOf({
      turns: 51,
      terrain: [
        block('solid', 10, 10, 12, 12),
        { ...shape('light', [20, 5], [25, 5], [20, 8]), id: 'piece-0' },
      ],
      objectives: [well, { ...well, at: point([5, -1]) }],
      british: { b1: [2, 2], b2: [2.5, 2], b3: [11, 11] },
      german: { b1: [2, 24.01] },
    }),
  ).toEqual([
    '/turns',
    '/terrain/1/id',
    '/terrain/1/outline/1',
    '/objectives/1/id',
    '/objectives/1/at',
    '/sides/1/soldiers/0/id',
    '/sides/0/soldiers/1/at',
    '/sides/0/soldiers/2/at',
    '/sides/1/soldiers/0/at',
  ]);
});

test('there must be two sides, with different ids and a soldier each', () => {
  const [british, german] = scenarioOf().sides;
  expect(pointersOf({ sides: [british] })).toEqual(['/sides']);
  expect(pointersOf({ sides: [british, { ...german, id: 'british' }] })).toEqual(['/sides/1/id']);
  expect(pointersOf({ german: {} })).toEqual(['/sides/1/soldiers']);
});

test.each([
  ['at least 3 corners', '5,5 8,8'],
  ['all in one line', '5,5 6,6 8,8'],
  ['in the same place', '5,5 8,5 8,5 8,8'],
  ['repeats its first corner', '5,5 8,5 8,8 5,5'],
  ['crosses or touches itself', '5,5 8,8 8,5 5,8'],
  ['crosses or touches itself', '5,5 9,5 9,9 7,5 5,9'],
  ['crosses or touches itself', '5,5 9,5 7,5 7,9'],
])('an outline or a zone is refused with "%s" for %s', (words, text) => {
  const corners = text.split(' ').map((pair) => point(pair.split(',').map(Number)));
  const [british, german] = scenarioOf().sides;
  const detail = expect.stringContaining(words);
  expect(
    faultsOf({
      terrain: [{ kind: 'solid', outline: corners }],
      sides: [british, { ...german, zone: corners }],
    }),
  ).toEqual([
    { pointer: '/terrain/0/outline', detail },
    { pointer: '/sides/1/zone', detail },
  ]);
});

test('C2: a crossing or a seam is found between edges that lie far apart in a long outline', () => {
  const along = (y) => Array.from({ length: 20 }, (_, step) => point([4 + step / 2, y]));
  const outline = [...along(10), ...along(14).reverse()];
  const long = { kind: 'solid', outline };
  expect(faultsOf({ terrain: [long] })).toEqual([]);
  expect(faultsOf({ terrain: [{ ...long, outline: outline.with(37, point([5, 10])) }] })).toMatchObject([
    { detail: expect.stringContaining('the edges from corners 1 and 36 meet') },
  ]);
  expect(pointersOf({ terrain: [block('solid', 4, 14, 5, 16), long] })).toEqual(['/terrain/1/outline']);
});

test('C2: solid pieces may overlap or touch at a corner, but not merely share a length of edge', () => {
  const beside = (piece) => pointersOf({ terrain: [block('solid', 10, 10, 14, 14), piece] });
  const abutting = block('solid', 14, 12, 18, 16);
  expect(beside(abutting)).toEqual(['/terrain/1/outline']);
  expect(beside({ ...abutting, outline: abutting.outline.toReversed() })).toEqual(['/terrain/1/outline']);
  expect(beside(block('solid', 13, 10, 18, 14))).toEqual([]);
  expect(beside(block('solid', 14, 14, 18, 18))).toEqual([]);
  expect(beside({ ...abutting, kind: 'heavy' })).toEqual([]);
});

test.each([
  ['100 soldiers a side', ({ sides: [{ soldiers }] }) => soldiers.push(soldiers[0])],
  ['200 terrain pieces', ({ terrain }) => terrain.push(terrain[0])],
  ['2000 corners in all', ({ terrain: [{ outline }] }) => outline.push(outline[0])],
  ['2000 corners in all zones', ({ sides: [{ zone }] }) => zone.push(...Array(2000).fill(zone[0]))],
  ['200 objectives', ({ objectives }) => objectives.push(...Array(198).fill(objectives[0]))],
  ['240 inches a side', ({ table }) => (table.depth = 240.01)],
  ['50 turns', (scenario) => (scenario.turns = 51)],
])('the limit of %s is named', (limit, exceed) => {
  const scenario = largestScenario();
  exceed(scenario);
  expect(countdown.faults(scenario)[0].detail).toContain(`the limit is ${limit},`);
});

test('a scenario at every limit is accepted, and every bot can play in it', () => {
  const scenario = { ...largestScenario(), turns: 1 };
  expect(countdown.faults(largestScenario())).toEqual([]);
  for (const bots of [
    ['random', 'greedy'],
    ['tactician', 'random'],
  ])
    expect([...playedBy(bots, scenario, 1)].at(-1).game.status).toBe('finished');
});

test('any scenario that is accepted can be played to its end, by any bots, and leaves everyone on legal ground', () => {
  const bot = fc.constantFrom('random', 'greedy', 'tactician');
  const property = fc.property(scenarios, bot, bot, fc.nat(), (scenario, first, second, seed) => {
    const { game } = [...playedBy([first, second], scenario, seed)].at(-1);
    expect(game.status).toBe('finished');
    const standingAt = ({ id }) => game.state.soldiers.find((soldier) => soldier.id === id).at;
    const sides = scenario.sides.map((side) => ({
      ...side,
      soldiers: side.soldiers.map((each) => ({ ...each, at: standingAt(each) })),
    }));
    // The dead, and rounding under C15, may overlap.
    expect(
      countdown.faults({ ...scenario, sides }).filter(({ detail }) => !detail.startsWith('overlaps')),
    ).toEqual([]);
  });
  fc.assert(property, { seed: 3, numRuns: 120 });
});

test.each([
  [1, 0.001],
  [240, 0.004],
  [1.005, 1.005],
])('a table of %d" by %d" can be played', (width, depth) => {
  const zone = rectangle(0, 0, width, depth);
  const sides = scenarioOf({ british: { b1: [0, 0] }, german: { g1: [1, 0] } }).sides.map((side) => ({
    ...side,
    zone,
  }));
  const scenario = scenarioOf({ table: { width, depth }, sides });
  expect(countdown.faults(scenario)).toEqual([]);
  for (const bot of ['random', 'greedy', 'tactician'])
    expect([...playedBy([bot, bot], scenario, 1)].at(-1).game.status).toBe('finished');
});
