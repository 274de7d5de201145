import { expect, test } from 'vitest';
import { grasshoppers } from '../../../src/rulesets/grasshoppers/index.ts';
import {
  deploy,
  endTurn,
  fire,
  flips,
  flipsThenHand,
  flipsThenQuiet,
  given,
  muster,
  patrol,
} from './given.ts';

test('a volley is told card by card', () => {
  const game = patrol({
    enemy: { vc: { square: 'D3', dugIn: true, defence: 0 } },
    terrain: { grass: 'D3' },
    hand: '4H',
  });
  const { steps } = given(game).when(fire('alpha', 'vc', '4H'), flips('9H 4D AD 10S 2H'));
  expect(steps.map(grasshoppers.words.commentary)).toEqual([
    '"Alpha, engage vc."',
    'The 4 of hearts adds 1 fire card.',
    'Alpha takes its action.',
    'Alpha fires at vc, in the long grass and dug in: 3 cards needing a red 5, against 2 in defence.',
    '9 of hearts: a hit.',
    '4 of diamonds: a miss.',
    'Ace of diamonds: a hit.',
    'That makes 2 hits on vc.',
    '10 of spades in defence.',
    '2 of hearts in defence.',
    'The 10 of spades saves the 9 of hearts. 1 hit gets through.',
    'Vc loses 1 man, and has 3 left.',
  ]);
});

test("an enemy's card is told with what it asks for", () => {
  const { steps } = given(patrol({ enemy: { vc: { square: 'D5' } } })).when(endTurn, flipsThenQuiet('5S'));
  expect(steps.map(grasshoppers.words.commentary).join(' ')).toContain(
    'Now for vc. 5 of spades: fire, or else dig in. Vc digs in.',
  );
});

test('a card dealt to the hand is named only to a reader who has its secret', () => {
  const step = given(muster()).when(deploy, flipsThenHand('')).steps.at(-1);
  expect(grasshoppers.words.commentary(step)).toBe('7 of clubs.');
  expect(grasshoppers.words.commentary({ ...step, event: { ...step.event, secret: null } })).toBe(
    'A card, face down.',
  );
});
