import { expect, test } from 'vitest';
import { countdown } from '../../../../src/rulesets/countdown/index.ts';
import { block, by, deploy, event, given, pass, phaseOf, rolls, undeployed } from '../skirmish.ts';

const british = { b1: [2, 2], b2: [5, 2] };

test('C4: sides deploy in scenario order, and the second deployment starts turn 1', () => {
  given(undeployed({ british }))
    .when(deploy(), by('german'))
    .thenRefused('not-your-turn', 'C4')
    .when(pass())
    .thenRefused('not-deployed', 'C4')
    .when(deploy({ b1: [24, 6] }))
    .thenComes(
      event('soldier-deployed', { soldier: 'b1', position: { x: 24, y: 6 } }),
      event('side-deployed'),
    )
    .when(deploy(), rolls(1))
    .thenComes(
      event('side-deployed'),
      event('turn-started', { turn: 1 }),
      event('deck-shuffled'),
      event('initiative-won'),
      phaseOf('A'),
    )
    .when(deploy())
    .thenRefused('already-deployed', 'C4');
});

test('C4: a soldier is set in his zone, outside solid terrain and an inch from the rest', () => {
  given(undeployed({ british, terrain: [block('solid', 10, 1, 12, 3)] }))
    .when(deploy({ b1: [2, 6.01] }))
    .thenRefused('outside-zone', 'C4')
    .when(deploy({ b1: [-1, 2] }))
    .thenRefused('off-table', 'C4')
    .when(deploy({ b1: [11, 2] }))
    .thenRefused('inside-solid', 'C4')
    .when(deploy({ b1: [4.01, 2] }))
    .thenRefused('too-close', 'C4')
    .when(deploy({ b1: [4, 2] }))
    .thenToAct('german');
});

test('C4: spacing is checked once all are set, so two soldiers may swap', () => {
  const { soldier } = given(undeployed({ british })).when(deploy({ b1: [5, 2], b2: [2, 2] }));
  expect([soldier('b1').at.x, soldier('b2').at.x]).toEqual([5, 2]);
});

test('C4: naming an enemy, a stranger or a soldier twice is refused', () => {
  const twice = { type: 'deploy', positions: [8, 10].map((x) => ({ soldier: 'b1', at: { x, y: 2 } })) };
  given(undeployed({ british }))
    .when(deploy({ g1: [8, 2] }))
    .thenRefused('not-your-soldier', 'C4')
    .when(deploy({ constructor: [8, 2] }))
    .thenRefused('unknown-soldier', 'C4')
    .when(twice)
    .thenRefused('deployed-twice', 'C4');
});

test('C26: a commando may land in water that touches the edge, but not in a pond', () => {
  const game = undeployed({
    british: { ...british, b1: [2, 2, { traits: ['commando'] }] },
    terrain: [block('water', 0, 10, 3, 14), block('water', 10, 10, 12, 12)],
  });
  expect(countdown.forms(game, 'british')[0].zones.map(({ soldiers }) => soldiers)).toEqual([
    ['b1', 'b2'],
    ['b1'],
  ]);
  given(game)
    .when(deploy({ b2: [1, 12] }))
    .thenRefused('outside-zone', 'C4')
    .when(deploy({ b1: [11, 11] }))
    .thenRefused('outside-zone', 'C26')
    .when(deploy({ b1: [1, 12] }))
    .thenToAct('german');
});

test('C26: a commando has leeway 2, unless the scenario gives him more', () => {
  const traits = ['commando'];
  const { soldier } = given(
    undeployed({ british: { b1: [2, 2, { traits }], b2: [5, 2, { traits, leeway: 3 }] } }),
  );
  expect([soldier('b1').leeway, soldier('b2').leeway]).toEqual([2, 3]);
});
