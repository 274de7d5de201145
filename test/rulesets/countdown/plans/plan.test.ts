import { expect, test } from 'vitest';
import { quickChance, quickRandom } from '../../../../src/engine/chance/chance.ts';
import { decide } from '../../../../src/engine/game/decide.ts';
import { botGame } from '../../../../src/engine/simulation/playout.ts';
import { countdown } from '../../../../src/rulesets/countdown/index.ts';
import { scenarioFile } from '../../../support/cases.ts';
import {
  deploy,
  flips,
  given,
  pass,
  place,
  rally,
  rolls,
  run,
  shoot,
  skirmish,
  stepsOf,
  undeployed,
  unjam,
} from '../skirmish.ts';

const { planner } = countdown;
const pairs = { british: { b1: [2, 2], b2: [8, 2] }, german: { g1: [2, 20], g2: [8, 20] } };
const step = (phase, command) => ({ phase, command });

/** A British plan, and the game as it goes on from the moment that it was left. */
function left(plan, start = skirmish(pairs)) {
  expect(planner.faults(start, 'british', planner.schema.parse(plan))).toEqual([]);
  let play = given(start);
  const since = [];
  const post = {
    next: () => planner.next(play.game, 'british', plan, since),
    progress: () => planner.progress('british', plan, since),
    handsBack: () => post.progress().stop !== undefined,
    outcomes: () => post.progress().results.map((result) => result && (result.code ?? result.outcome)),
    when(command, ...chance) {
      play = play.when(command, ...chance);
      since.push(...play.steps());
      return post;
    },
    plays(command, ...chance) {
      expect(post.handsBack()).toBe(false);
      expect(post.next()).toEqual(command);
      return post.when(command, ...chance);
    },
    /** Passes for as long as the plan does, while the enemy has a standing pass. */
    passesTo(phase) {
      while (play.game.state.phase !== phase) post.plays(pass());
      return post;
    },
  };
  return post;
}

test('a plan waits for the phase of each step, plays them in order, and hands back when the turn ends', () => {
  const post = left({ steps: [step('7', shoot('b2', 'g2')), step('4', shoot('b1', 'g1'))] })
    .plays(pass())
    .when(pass('2'))
    .passesTo('7')
    .plays(shoot('b2', 'g2'), flips('2C'))
    .when(pass('2'))
    .passesTo('4')
    .plays(shoot('b1', 'g1'), flips('3C'))
    .when(pass('2'));
  expect(post.handsBack()).toBe(false);
  expect(post.when(pass(), rolls(1)).progress().stop).toMatchObject({
    code: 'turn-ended',
    detail: 'Turn 1 ended.',
  });
  expect(post.outcomes()).toEqual(['played', 'played']);
});

test('a refused step is skipped, so a second step for the same soldier is his fallback', () => {
  const steps = [step('9', shoot('b1', 'g1')), step('9', shoot('b1', 'g2')), step('9', run('b1', [5, 5]))];
  left({ steps }, skirmish({ ...pairs, marks: { g1: { alive: false } } }))
    .plays(shoot('b1', 'g2'), flips('2C'))
    .when(pass())
    .plays(pass());
});

test('a step that was skipped stays skipped, even if it becomes legal', () => {
  const post = left({ steps: [step('9', rally('b1'))] }, skirmish({ ...pairs, options: { rally: true } }))
    .plays(pass())
    .when(shoot('g1', 'b1'), flips('2C'));
  expect(post.next()).toEqual(pass());
});

test('steps of phases that have gone are skipped, and the plan passes', () => {
  expect(left({ steps: [step('K', shoot('b1', 'g1'))] }, skirmish({ phase: '2' })).next()).toEqual(pass());
});

test('a plan may be left while it is the other side’s move', () => {
  const post = left({ steps: [step('9', shoot('b1', 'g1'))] }, given(skirmish(pairs)).when(pass()).game);
  expect(post.when(shoot('g2', 'b2'), flips('2C')).next()).toEqual(shoot('b1', 'g1'));
});

test('the first side may plan turn 1 while the second deploys', () => {
  const post = left({ steps: [step('5', shoot('b1', 'g1'))] }, given(undeployed()).when(deploy()).game);
  expect(post.when(deploy(), rolls(1)).handsBack()).toBe(false);
  expect(post.next()).toEqual(pass());
});

test.each([
  ['pinned', ['2C']],
  ['wounded', ['KC', '3C']],
  ['killed', ['KC', '3H']],
])('a plan hands back when a soldier that it names is %s, but not for another', (_, cards) => {
  const after = (target) =>
    left({ steps: [], handBackIf: ['b1'] }, skirmish({ ...pairs, options: { edition: 'revised' } }))
      .plays(pass())
      .when(shoot('g1', target), flips(...cards))
      .handsBack();
  expect([after('b1'), after('b2')]).toEqual([true, false]);
});

test('a plan hands back when its side must place a runner, but not when the enemy must', () => {
  const plan = { steps: [step('9', run('b1', [2, 8]))] };
  const post = left(plan)
    .plays(run('b1', [2, 8]), flips('XR'))
    .when(place(1));
  expect(post.handsBack()).toBe(false);
  expect(post.when(run('g1', [2, 15]), flips('XB')).handsBack()).toBe(true);
});

test('each step has its result, and a step that the plan never reached has none', () => {
  const steps = [
    step('K', shoot('b1', 'g1')),
    step('9', rally('b1')),
    step('9', shoot('b1', 'g1')),
    step('9', shoot('b1', 'g2')),
    step('3', shoot('b2', 'g2')),
  ];
  const post = left({ steps, handBackIf: ['b2'] })
    .plays(shoot('b1', 'g1'), flips('2C'))
    .when(pass())
    .plays(pass())
    .plays(pass())
    .when(shoot('g2', 'b2'), flips('3C'));
  expect(post.outcomes()).toEqual([
    'phase-gone',
    'rally-not-allowed',
    'played',
    'already-activated',
    undefined,
  ]);
  expect(post.progress().results[2].detail).toMatch(/^b1 fires at g1.* g1 is pinned\.$/);
  expect(post.progress().stop).toMatchObject({
    code: 'soldier-pinned',
    detail: expect.stringContaining('b2 was pinned'),
  });
});

test('a step is not called played when its owner moved first, or had nobody left to act', () => {
  const steps = [step('9', shoot('b1', 'g1')), step('9', shoot('b2', 'g2')), step('8', shoot('b1', 'g2'))];
  const post = left({ steps })
    .when(shoot('b1', 'g2'), flips('2C'))
    .when(pass())
    .plays(shoot('b2', 'g2'), flips('3C'))
    .when(pass());
  expect(post.outcomes()).toEqual(['moved-by-hand', 'played', 'already-activated']);
});

test('a step is warned of as its order would be refused, and a soldier acts once', () => {
  const steps = [
    step('K', shoot('b1', 'g1')),
    step('9', run('b1', [2, 999])),
    step('9', rally('b1')),
    step('8', shoot('b1', 'g1')),
    step('7', shoot('b1', 'g2')),
    step('7', shoot('b2', 'g2')),
  ];
  const warnings = planner.warnings(skirmish(pairs), 'british', { steps });
  expect(warnings.map(({ step: index, code, rule }) => [index, code, rule])).toEqual([
    [0, 'phase-gone', 'C5'],
    [1, 'off-table', 'C13'],
    [2, 'rally-not-allowed', 'C12'],
    [4, 'already-activated', 'C8'],
  ]);
  expect(warnings[3].detail).toContain('step 4');
});

test('a step is warned of when its side has passed beyond it by hand', () => {
  const { game } = given(skirmish(pairs)).when(pass('5'));
  const steps = [step('6', shoot('b1', 'g1')), step('5', shoot('b2', 'g1'))];
  expect(planner.warnings(game, 'british', { steps })).toMatchObject([{ step: 0, code: 'standing-pass' }]);
});

test('a plan with mistakes has a fault for each', () => {
  const plan = {
    steps: [step('5', shoot('g1', 'b1')), step('6', unjam('nobody'))],
    handBackIf: ['g1', 'toString'],
  };
  expect(planner.faults(skirmish(), 'british', plan).map(({ pointer }) => pointer)).toEqual([
    '/steps/0/command/soldier',
    '/steps/0/command/target',
    '/steps/1/phase',
    '/steps/1/command/soldier',
    '/handBackIf/1',
  ]);
});

test('no plan can be left by a side that has still to deploy, or that owes a placement', () => {
  const { game } = given(skirmish()).when(run('b1', [2, 8]), flips('XR'));
  expect(planner.faults(undeployed(), 'british', { steps: [] })).toHaveLength(1);
  expect(planner.faults(undeployed(), 'german', { steps: [] })).toHaveLength(1);
  expect(planner.faults(game, 'german', { steps: [] })).toHaveLength(1);
  expect(planner.faults(game, 'british', { steps: [] })).toEqual([]);
});

/** Shoot at anyone in the sixes, or else run for the well in the threes. */
function ordersFor(game, side) {
  const living = game.state.soldiers.filter(({ alive }) => alive);
  const [ours, theirs] = [
    living.filter((each) => each.side === side),
    living.filter((each) => each.side !== side),
  ];
  return {
    steps: [
      ...ours.flatMap(({ id }) => theirs.map((enemy) => step('6', shoot(id, enemy.id)))),
      ...ours.flatMap(({ id, at }) => [step('3', run(id, [18, 18])), step('3', run(id, [at.x, 18]))]),
    ],
  };
}

test('a whole game of Orchard Farm is played by one plan a turn from each side', () => {
  const chance = quickChance(quickRandom('by post'));
  let { game } = given(botGame(countdown, scenarioFile('orchard-farm'), []).game)
    .when(deploy())
    .when(deploy(), rolls(1));
  const plans = new Map();
  const asked = { plans: 0, placements: 0, activations: 0 };

  while (game.status === 'active') {
    const [side] = game.toAct;
    const standing = plans.get(side);
    if (standing && planner.progress(side, standing.plan, standing.since).stop) plans.delete(side);
    if (game.state.placement) asked.placements++;
    else if (!plans.has(side)) {
      plans.set(side, { plan: ordersFor(game, side), since: [] });
      expect(planner.faults(game, side, plans.get(side).plan)).toEqual([]);
      asked.plans++;
    }
    const { plan, since } = plans.get(side) ?? {};
    const command = plan ? planner.next(game, side, plan, since) : place(0);
    const decision = decide(game, { side, command }, chance, '');
    expect(decision.refusal).toBeUndefined();
    for (const each of plans.values()) each.since.push(...stepsOf(game, decision.facts));
    if (command.soldier) asked.activations++;
    game = decision.game;
  }

  expect(game.status).toBe('finished');
  expect(asked.activations).toBeGreaterThan(30);
  expect(asked.plans).toBeLessThanOrEqual(2 * game.state.turn + asked.placements);
});
