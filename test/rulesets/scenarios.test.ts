import { expect, test } from 'vitest';
import { builtInScenarios } from '../../src/app/scenarios/built-in.ts';
import { checkScenario } from '../../src/rulesets/scenarios.ts';
import { DUEL } from '../support/games.ts';

const withTraits = (traits) => {
  const scenario = structuredClone(DUEL);
  Object.assign(scenario.sides[0].soldiers[0], { traits });
  return scenario;
};

/** Copies of a value, each with one of its texts, or lists, made far too long. A list is entered by its first item. */
function* inflated(value, path = '') {
  if (typeof value === 'string') yield [path, value.padEnd(5000, 'x')];
  if (typeof value !== 'object') return;
  if (Array.isArray(value) && value.length > 0)
    yield [
      path,
      Array.from({ length: 2500 }, (_, n) => (value[0].id ? { ...value[0], id: `n${n}` } : value[0])),
    ];
  for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 1 : undefined))
    for (const [where, inner] of inflated(value[key], `${path}/${key}`))
      yield [where, Object.assign(structuredClone(value), { [key]: inner })];
}

test('every list and every text of a scenario has a limit', () => {
  const scenarios = [
    withTraits(['gurkha']),
    ...[...builtInScenarios.values()].map(({ scenario }) => scenario),
  ];
  const cases = new Map(scenarios.flatMap((scenario) => [...inflated(scenario, scenario.ruleset)]));
  expect(cases.size).toBeGreaterThan(40);
  expect([...cases].filter(([, scenario]) => !checkScenario(scenario).faults).map(([path]) => path)).toEqual(
    [],
  );
});

test('a soldier with too many traits is refused, unless his scenario is already stored', () => {
  const scenario = withTraits(Array(11).fill('gurkha'));
  expect(checkScenario(scenario).faults).toEqual([
    { pointer: '/sides/0/soldiers/0/traits', detail: 'the limit is 10 traits a soldier, and this has 11' },
  ]);
  expect(checkScenario(scenario, { stored: true }).value.scenario).toEqual(scenario);
});
