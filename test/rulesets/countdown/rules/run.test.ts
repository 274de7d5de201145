import { test } from 'vitest';
import {
  block,
  by,
  event,
  flips,
  given,
  moved,
  pass,
  place,
  rolls,
  run,
  shape,
  skirmish,
} from '../skirmish.ts';

test('C1: a counter is rounded to a hundredth, with halves going up', () => {
  given(skirmish())
    .when(run('b1', [2.675, 3.005]), flips('AS'), rolls(1, 1, 1))
    .thenComes(moved('b1', [2.68, 3.01]));
});

test('C1: a soldier whom rounding would put in a wall takes the nearest legal corner', () => {
  given(skirmish({ british: { b1: [0, 0] }, terrain: [shape('solid', [0, 0], [9, 3], [0, 3])] }))
    .when(run('b1', [9, 3]), flips('2C'), rolls(1))
    .thenComes(moved('b1', [0.95, 0.31]));
});

test('C2: running along the edge of a solid piece, or past its corner, is not crossing it', () => {
  const start = given(skirmish({ terrain: [block('solid', 2, 4, 4, 6)] }));
  start.when(run('b1', [2, 8]), flips('AS'), rolls(6, 6, 6)).thenComes(moved('b1', [2, 8]));
  start.when(run('b1', [6, 6]), flips('AS'), rolls(6, 6, 6)).thenComes(moved('b1', [6, 6]));
  start.when(run('b1', [2.01, 8])).thenRefused('path-blocked', 'C13');
});

test('C2: a line from corner to corner crosses a piece, but one into its hollow does not', () => {
  const ell = shape('solid', [4, 4], [10, 4], [10, 6], [6, 6], [6, 10], [4, 10]);
  given(skirmish({ british: { b1: [2, 2], b2: [12, 12] }, terrain: [ell] }))
    .when(run('b1', [8, 8]))
    .thenRefused('path-blocked', 'C13')
    .when(run('b2', [6, 6]), flips('AS'), rolls(6, 6, 6))
    .thenComes(moved('b2', [6, 6]));
});

test('C2: water and cover do not stop a runner', () => {
  given(
    skirmish({
      terrain: [block('water', 0, 3, 9, 4), block('light', 0, 5, 9, 6), block('heavy', 0, 7, 9, 8)],
    }),
  )
    .when(run('b1', [2, 10]), flips('AS'), rolls(6, 6, 6))
    .thenComes(moved('b1', [2, 10]));
});

test('C13: a success moves 3D6" towards the counter, and a failure D6"', () => {
  given(skirmish())
    .when(run('b1', [22, 2]), flips('9D'), rolls(2, 3, 4))
    .thenComes(moved('b1', [11, 2]));
  given(skirmish())
    .when(run('b1', [22, 2]), flips('8D'), rolls(5))
    .thenComes(moved('b1', [7, 2]));
});

test('C13: he stops on the counter, and the dice are rolled however near it is', () => {
  given(skirmish())
    .when(run('b1', [2, 2]), flips('9D'), rolls(6, 6, 6))
    .thenComes(moved('b1', [2, 2]));
});

test('C13: the counter must be on the table', () => {
  given(skirmish())
    .when(run('b1', [24.01, 2]))
    .thenRefused('off-table', 'C13')
    .when(run('b1', [1e308, -1e308]))
    .thenRefused('off-table', 'C13');
});

test('C14: after a joker the opponent must place the runner, and then declares', () => {
  given(skirmish())
    .when(place(1))
    .thenRefused('nothing-to-place', 'C14')
    .when(run('b1', [2, 12]), flips('XR'))
    .thenComes(event('placement-owed', { side: 'german', soldier: 'b1', to: { x: 2, y: 12 } }))
    .when(pass())
    .thenRefused('placement-owed', 'C14')
    .when(place(1), by('british'))
    .thenRefused('not-your-turn', 'C14')
    .when(place(-0.01))
    .thenRefused('off-the-line', 'C14')
    .when(place(10.02))
    .thenRefused('off-the-line', 'C14')
    .when(place(10.01))
    .thenComes(moved('b1', [2, 12]))
    .thenToAct('german');
});

test('C14: an opponent with nobody left to activate still places the runner', () => {
  given(skirmish({ marks: { g1: { activated: true } }, turns: 1 }))
    .when(run('b1', [2, 12]), flips('XB'))
    .thenToAct('german')
    .when(place(3))
    .thenComes(moved('b1', [2, 5]), event('phases-ended'), event('game-finished'));
});

test('C15: a runner passes through soldiers, but backs off from any that he would end on', () => {
  const start = given(skirmish({ british: { b1: [2, 2], b2: [2, 6.5], b3: [2, 8] } }));
  start.when(run('b1', [2, 12]), flips('AS'), rolls(2, 2, 3)).thenComes(moved('b1', [2, 9]));
  start.when(run('b1', [2, 12]), flips('AS'), rolls(2, 2, 2)).thenComes(moved('b1', [2, 5.5]));
});

test('C15: the dead are in nobody’s way', () => {
  given(skirmish({ british: { b1: [2, 2], b2: [2, 8] }, marks: { b2: { alive: false } } }))
    .when(run('b1', [2, 8]), flips('AS'), rolls(2, 2, 2))
    .thenComes(moved('b1', [2, 8]));
});
