import { expect, test } from 'vitest';
import { builtInScenarios } from '../../../src/app/scenarios/built-in.ts';
import { openingSvg } from '../../../src/engine/svg/board.ts';
import { countdown } from '../../../src/rulesets/countdown/index.ts';
import { DUEL } from '../../support/games.ts';
import { rectangle } from './generated.ts';

const isPlain = (scenario) => openingSvg(countdown, scenario).includes('crispEdges');
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('the scenarios that come with the service are drawn in full', () => {
  const scenarios = [...builtInScenarios.values()].map(({ scenario }) => scenario);
  expect(new Set(scenarios.filter(({ ruleset }) => ruleset === 'countdown').map(isPlain))).toEqual(
    new Set([false]),
  );
});

test.each(
  Object.entries({
    terrain: { terrain: many(20, (n) => ({ id: `t${n}`, kind: 'light', outline: rectangle(0, 0, 24, 24) })) },
    objectives: { objectives: many(200, (n) => ({ id: `o${n}`, at: { x: 12, y: 12 }, points: 1 })) },
    outlines: {
      sides: DUEL.sides.map((side) => ({
        ...side,
        zone: many(200, (n) => ({ x: n / 10, y: (n % 2) * 24 })),
      })),
    },
  }),
)('a table that is painted over and over by its %s is drawn plainly', (_name, crowd) => {
  expect(isPlain({ ...DUEL, ...crowd })).toBe(true);
});
