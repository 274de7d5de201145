import { expect, test } from 'vitest';
import { choicesOf } from '../../../../src/engine/game/options.ts';
import { countdown } from '../../../../src/rulesets/countdown/index.ts';
import {
  by,
  deploy,
  event,
  finished,
  flips,
  given,
  killed,
  pass,
  passed,
  phaseOf,
  pinned,
  point,
  rally,
  rolls,
  run,
  shoot,
  skirmish,
  undeployed,
} from '../skirmish.ts';

const pairs = { british: { b1: [2, 2], b2: [8, 2] }, german: { g1: [2, 20], g2: [8, 20] } };
const newTurn = [
  event('turn-started', { turn: 2 }),
  event('deck-shuffled'),
  event('initiative-won'),
  phaseOf('A'),
];

test('C3: all 54 cards are shuffled at the start of each turn', () => {
  const { game } = given(skirmish({ phase: '2', deck: ['2C'] }))
    .when(pass())
    .when(pass(), rolls(1));
  expect(game.decks.main).toHaveLength(54);
});

test('C3: the deck is shuffled before a flip that needs more cards than remain, and no sooner', () => {
  const british = { b1: [2, 2, { weapon: 'mg' }] };
  given(skirmish({ british, deck: ['2C', '3C'] }))
    .when(shoot('b1', 'g1'), flips('2D', '3D', '4D'))
    .thenComes(event('deck-shuffled'), pinned('g1', 3));
  given(skirmish({ british, deck: ['2C', '3C', '4C'] }))
    .when(shoot('b1', 'g1'), flips('2C', '3C', '4C'))
    .thenComes(pinned('g1', 3));
});

test('C5: a turn counts down through 13 phases, from aces to twos', () => {
  const phases = [];
  for (let play = given(skirmish({ phase: 'A' })); play.game.state.turn === 1;) {
    const { phase } = countdown.view(play.game, []);
    phases.push(phase);
    play = play
      .when(pass())
      .when(pass(), phase === '2' ? rolls(1) : {})
      .thenToAct('british');
  }
  expect(phases.join(' ')).toBe('A K Q J 10 9 8 7 6 5 4 3 2');
});

test('C6: a 2 on the D2 has the second side declare first in every phase', () => {
  given(undeployed())
    .when(deploy())
    .when(deploy(), rolls(2))
    .thenToAct('german')
    .when(pass())
    .when(pass())
    .thenComes(passed('british'), phaseOf('K'))
    .thenToAct('german');
});

test('C7: sides alternate, and a side that passed may still answer an activation', () => {
  given(skirmish(pairs))
    .when(pass(), by('german'))
    .thenRefused('not-your-turn', 'C7')
    .when(pass())
    .when(shoot('g1', 'b1'), flips('2C'))
    .thenComes(pinned('b1'))
    .when(pass())
    .thenComes(passed('british'))
    .when(pass())
    .thenComes(passed('german'), phaseOf('8'));
});

test('C7: a side activates only its own living soldiers', () => {
  given(skirmish({ ...pairs, marks: { b2: { alive: false } } }))
    .when(run('g1', [5, 5]))
    .thenRefused('not-your-soldier', 'C7')
    .when(run('b2', [5, 5]))
    .thenRefused('soldier-dead', 'C7')
    .when(run('__proto__', [5, 5]))
    .thenRefused('unknown-soldier', 'C7');
});

test('C8: a soldier activates once a turn', () => {
  given(skirmish(pairs))
    .when(shoot('b1', 'g1'), flips('2C'))
    .when(pass())
    .when(run('b1', [5, 5]))
    .thenRefused('already-activated', 'C8');
});

test('C8: a side with nobody left passes automatically, and the turn ends when neither has anyone', () => {
  const { soldier } = given(skirmish())
    .when(shoot('b1', 'g1'), flips('2C'))
    .when(pass())
    .thenComes(
      passed('german'),
      passed('british', 'nobody-left'),
      phaseOf('8'),
      passed('british', 'nobody-left'),
    )
    .when(shoot('g1', 'b1'), flips('3C'), rolls(1))
    .thenComes(pinned('b1'), event('phases-ended', { turn: 1, cause: 'nobody-left' }), ...newTurn);
  expect(soldier('b1').activated).toBe(false);
});

test('C9: a standing pass lasts until the phase that it names', () => {
  given(skirmish())
    .when(pass('7'))
    .when(pass())
    .thenComes(passed('german'), phaseOf('8'), passed('british', 'standing-pass'))
    .when(pass())
    .thenComes(passed('german'), phaseOf('7'))
    .thenToAct('british');
});

test('C9: a standing pass ends when the enemy activates a soldier', () => {
  given(skirmish(pairs))
    .when(pass('2'))
    .when(shoot('g1', 'b1'), flips('2C'))
    .thenComes(pinned('b1'))
    .thenToAct('british');
});

test('C9: a pass can wait only for a lower phase', () => {
  given(skirmish())
    .when(pass('9'))
    .thenRefused('phase-not-lower', 'C9')
    .when(pass('k'))
    .thenRefused('phase-not-lower', 'C9');
});

test('C9: nothing that the enemy can see tells a standing pass from a plain one', () => {
  const shownAfter = (command) => {
    const play = given(skirmish()).when(command);
    const steps = play.steps().map((step) => ({ ...step, event: { ...step.event, secret: null } }));
    return {
      events: play.facts.map(({ type, data, secret }) => ({ type, data, sealed: Boolean(secret) })),
      view: countdown.view(play.game, ['german']),
      choices: choicesOf(play.game, 'german'),
      refusal: countdown.check(play.game, 'british', pass()),
      commentary: steps.map(countdown.words.commentary),
    };
  };
  expect(shownAfter(pass('4'))).toEqual(shownAfter(pass()));
});

test('C9: a side sees its own standing pass', () => {
  const { game } = given(skirmish()).when(pass('4'));
  expect(countdown.view(game, ['british']).standingPasses).toEqual([{ side: 'british', until: '4' }]);
});

test('C12: pins stay from turn to turn, and cannot be rallied off without the option', () => {
  const { soldier } = given(skirmish({ phase: '2', marks: { b1: { pins: 2 } } }))
    .when(rally('b1'))
    .thenRefused('rally-not-allowed', 'C12')
    .when(pass())
    .when(pass(), rolls(1))
    .thenComes(passed('german'), event('phases-ended', { cause: 'twos-passed' }), ...newTurn);
  expect(soldier('b1').pins).toBe(2);
});

test('C12: with the option, a pinned soldier spends his activation to lose all his pins', () => {
  const { soldier } = given(skirmish({ ...pairs, options: { rally: true }, marks: { b1: { pins: 2 } } }))
    .when(rally('b2'))
    .thenRefused('not-pinned', 'C12')
    .when(rally('b1'))
    .thenComes(event('soldier-rallied', { soldier: 'b1', pins: 2 }));
  expect(soldier('b1')).toMatchObject({ pins: 0, activated: true });
});

const scoresOf = (british, german) => [
  { side: 'british', points: british },
  { side: 'german', points: german },
];
const lastPasses = (setting) =>
  given(skirmish({ phase: '2', turns: 1, ...setting }))
    .when(pass())
    .when(pass());

test('C23: a side with no soldiers left loses at once, whatever the points', () => {
  given(skirmish({ german: { g1: [2, 20, { points: 0 }] } }))
    .when(shoot('b1', 'g1'), flips('KH'))
    .thenComes(killed('g1'), finished({ winner: 'british', reason: 'wiped-out', scores: scoresOf(0, 0) }));
});

test('C23: a side may concede out of turn, and the scores are still reported', () => {
  given(skirmish({ ...pairs, marks: { b2: { alive: false } } }))
    .when({ type: 'concede' }, by('german'))
    .thenComes(finished({ winner: 'british', reason: 'conceded', scores: scoresOf(0, 1) }));
});

test('C23: after the last turn, dead enemies and objectives within 3" are scored', () => {
  lastPasses({
    british: { b1: [2, 2], b2: [8, 2, { points: 2 }] },
    marks: { b2: { alive: false } },
    objectives: [
      { id: 'held', at: point([5, 2]), points: 3 },
      { id: 'too far', at: point([2, 16.99]), points: 9 },
    ],
  }).thenComes(
    passed('german'),
    event('phases-ended'),
    finished({ winner: 'british', reason: 'points', scores: scoresOf(3, 2) }),
  );
});

test('C23: a contested objective scores for nobody, and equal points is a draw', () => {
  lastPasses({
    german: { g1: [2, 7] },
    objectives: [{ id: 'well', at: point([2, 4]), points: 3 }],
  }).thenComes(passed('german'), event('phases-ended'), finished({ winner: null, scores: scoresOf(0, 0) }));
});
