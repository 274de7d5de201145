import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOnTable } from '../../../src/engine/game/game.ts';
import { countdown } from '../../../src/rulesets/countdown/index.ts';
import { rectangle, scenarios } from './generated.ts';
import { block, flips, given, pass, point, scenarioOf, shoot, skirmish, playedBy } from './skirmish.ts';

const pictureOf = ({ game, facts }) =>
  countdown.pictures.boardSvg(game.scenario, countdown.view(game, []), facts.filter(isOnTable));

test('the text board draws the table from above, and lists each soldier', () => {
  const game = skirmish({
    table: { width: 6, depth: 24 },
    sides: scenarioOf({ british: { b1: [0, 0, { name: 'Evans' }] }, german: { g1: [6, 24] } }).sides.map(
      (side) => ({ ...side, zone: rectangle(0, 0, 6, 24) }),
    ),
    terrain: [block('solid', 1, 1, 3, 2), block('light', 4, 1, 6, 2)],
    objectives: [{ id: 'well', at: point([3, 0]), points: 2 }],
    marks: { b1: { pins: 2, jammed: true } },
  });
  const lines = countdown.pictures.boardText(game.scenario, countdown.view(game, [])).split('\n');
  expect(lines[0]).toBe('Skirmish. Turn 1 of 2, nines. British 2, German 0.');
  expect(lines).toEqual(
    expect.arrayContaining([
      ' 23 | . . . . .g1|',
      '  1 | .#### .""""|',
      '  0 |b1 . .<> . .|',
      '  b1  Evans: rifle at (0, 0), 2 pins, jammed',
    ]),
  );
});

test('soldiers with long ids are given short marks on the text board', () => {
  const game = skirmish({ british: { evans: [2, 2] } });
  expect(countdown.pictures.boardText(game.scenario, countdown.view(game, []))).toMatch(
    /A1 .*A1 {2}evans \[evans\].*X1 {2}g1/s,
  );
});

test('the picture shows the last action, its card and the pin that it left', () => {
  const picture = pictureOf(given(skirmish()).when(shoot('b1', 'g1'), flips('2H')));
  for (const words of [
    'Turn 1 of 2, nines',
    'b1 fires at g1',
    '<title>2 of hearts</title>',
    '<title>g1, rifle, 1 pin</title>',
  ])
    expect(picture).toContain(words);
});

test('the picture names a soldier with the mark on his figure', () => {
  const game = skirmish({ british: { evans: [2, 2, { name: 'Evans' }] } });
  expect(pictureOf(given(game).when(shoot('evans', 'g1'), flips('2H')))).toContain(
    '>Evans (1) fires at g1 (2)<',
  );
});

test('the picture tells a pass in words, and labels an objective with its points', () => {
  const objectives = [{ id: 'well', at: point([9, 9]), points: 7 }];
  const picture = pictureOf(given(skirmish({ objectives })).when(pass()));
  expect(picture).toContain('>The British side passes<');
  expect(picture).toContain('>7 pts<');
});

test('names stay text in the picture', () => {
  const name = '"><script>&\u0007';
  const game = skirmish({
    name,
    british: { b1: [2, 2, { name }] },
    terrain: [{ ...block('light', 9, 9, 12, 12), id: name }],
  });
  const picture = pictureOf(given(game).when(shoot('b1', 'g1'), flips('2H')));
  expect(picture).toContain('&#34;&#62;&#60;script&#62;&#38;\uFFFD');
  expect(picture).not.toMatch(/<script|<style|style=|href/);
});

test('every position of a game can be drawn, and its view fits the schema', () => {
  for (const scenario of fc.sample(scenarios, { seed: 5, numRuns: 8 })) {
    for (const play of playedBy(['random', 'greedy'], scenario, 1)) {
      const view = countdown.schemas.view.parse(countdown.view(play.game, countdown.sides(scenario)));
      expect(pictureOf(play) + countdown.pictures.boardText(scenario, view)).not.toMatch(
        /NaN|undefined|Infinity|<b>&"<\/|\[object/,
      );
    }
  }
});
