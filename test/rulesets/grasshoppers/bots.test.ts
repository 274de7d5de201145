import { expect, test } from 'vitest';
import { sightOf } from '../../../src/engine/game/secrets.ts';
import { grasshoppers } from '../../../src/rulesets/grasshoppers/index.ts';
import { fire, move, patrol } from './given.ts';

const choiceOf = (bot, game) => grasshoppers.bots[bot].choose(sightOf(game, 'squad'), () => 0);

test('greedy takes the volley that kills most, with its best boost', () => {
  const game = patrol({ enemy: { hard: 'C3', soft: 'E3' }, terrain: { bunker: 'C3' }, hand: '2H KH' });
  expect(choiceOf('greedy', game)).toEqual(fire('alpha', 'soft', 'KH'));
});

test('the tactician takes an objective in the last turn, rather than a volley', () => {
  const game = patrol({
    enemy: { vc: 'A1' },
    objectives: [{ square: 'D4', points: 5 }],
    hand: 'KS',
    turn: 11,
  });
  expect(choiceOf('tactician', game)).toEqual(move('alpha', 'D4', 'KS'));
});

test('the tactician gets out of sight of a gun that outranges it', () => {
  const gun = { square: 'D8', fireRate: 12, range: 8, holds: true };
  const game = patrol({ enemy: { gun }, terrain: { village: 'C3' } });
  expect(choiceOf('tactician', game)).toEqual(move('alpha', 'C2'));
});

test('the tactician counts cards, and holds its fire when no red card is left', () => {
  const game = (combat) => patrol({ enemy: { vc: { square: 'D4', range: 1 } }, combat });
  expect(choiceOf('tactician', game('AH AD KH KD')).type).toBe('fire');
  expect(choiceOf('tactician', game('AS AC KS KC')).type).not.toBe('fire');
});
