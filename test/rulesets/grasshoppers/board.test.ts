import { expect, test } from 'vitest';
import { grasshoppers } from '../../../src/rulesets/grasshoppers/index.ts';
import { scenarioFile } from '../../support/cases.ts';
import { BUILT_IN, digIn, fire, flips, given, patrol, played } from './given.ts';

const picture = ({ game, steps }) =>
  grasshoppers.pictures.boardSvg(
    game.scenario,
    grasshoppers.view(game, []),
    steps.map((step) => step.event),
  );

test('the text board shows lanes, terrain, units and objectives', () => {
  const game = patrol({
    squad: { alpha: { square: 'D1', dugIn: true } },
    enemy: { vc: { square: 'F7', men: 12, holds: true, lowAmmo: true } },
    terrain: { bunker: 'F7', river: 'A5 B5' },
    objectives: [{ square: 'F7', points: 5 }],
    reserves: ['gun'],
  });
  expect(`\n${grasshoppers.pictures.boardText(game.scenario, grasshoppers.view(game, []))}`).toBe(`
Patrol. Turn 1 of 11. Score 0, par 1. 0 cards in hand, 0 fire missions.
   clubs       diamonds    hearts      spades
8  .     .     .     .     .     .     .     .
7  .     .     .     .     .     #E12* .     .
6  .     .     .     .     .     .     .     .
5  ~     ~     .     .     .     .     .     .
4  .     .     .     .     .     .     .     .
3  .     .     .     .     .     .     .     .
2  .     .     .     .     .     .     .     .
1  .     .     .     .S4   .     .     .     .
   A     B     C     D     E     F     G     H
. open  " grass  = paddy  % jungle  ^ village  # bunker  ~ river
S squad and E enemy, with their men  * objective
D1 squad alpha: alpha, 4 men, dug in
F7 enemy vc: vc, 12 men, holds, low on ammunition
In reserve, gun: team
F7 is worth 5 points`);
});

test('the picture draws the last action, even at a unit that it removed', () => {
  const after = given(patrol({ enemy: { vc: { square: 'D3', men: 1 } } })).when(
    fire('alpha', 'vc'),
    flips('AH 2C 3C'),
  );
  const arrows = (svg) => svg.match(/<polygon/g).length;
  expect(arrows(picture(after))).toBe(arrows(picture({ ...after, steps: [] })) + 1);
  expect(picture(after)).toContain('The enemy loses 1 man.');
});

test('names stay text in the picture', () => {
  const id = '<script>&"';
  const svg = picture(given(patrol({ name: '</title><script>', squad: { [id]: 'D1' } })).when(digIn(id)));
  expect(svg).not.toContain('<script');
  expect(svg).toContain('&#60;script&#62;&#38;&#34;');
});

test.each(BUILT_IN)('every picture of a game of %s stands alone, with no style, script or link', (id) => {
  for (const command of played(scenarioFile(id), 'greedy', 1)) {
    expect(picture(command)).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*<\/svg>\n$/s);
    expect(picture(command)).not.toMatch(/<style|style=(?<!font-style=)|<script|href|url\(|NaN|undefined/);
  }
});
