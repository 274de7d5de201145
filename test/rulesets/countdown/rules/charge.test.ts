import { test } from 'vitest';
import { block, charge, flips, given, killed, moved, rolls, skirmish } from '../skirmish.ts';

const british = { b1: [2, 2], b2: [20, 2] };
const german = { g1: [2, 10], g2: [20, 20] };
const traits = ['gurkha'];
const charges = (setting, ...chance) =>
  given(skirmish({ british, german, ...setting })).when(charge('b1', 'g1'), ...chance);

test('C21: a charge that rolls the distance less an inch kills, and stops with the bases touching', () => {
  charges({}, flips('9D'), rolls(3, 4)).thenComes(moved('b1', [2, 9]), killed('g1'));
  charges({}, flips('9D'), rolls(6, 6)).thenComes(moved('b1', [2, 9]), killed('g1'));
});

test('C21: a charger who falls short stands at the distance rolled', () => {
  charges({}, flips('9D'), rolls(3, 3)).thenComes(moved('b1', [2, 8]));
});

test.each(['8S', 'XR'])('C21: on %s the charger reaches his enemy and is killed', (card) => {
  charges({}, flips(card)).thenComes(moved('b1', [2, 9]), killed('b1'));
});

test('C21: a charger who must back off still makes his kill', () => {
  charges({ german: { ...german, g2: [2, 8.5] } }, flips('9D'), rolls(6, 6)).thenComes(
    moved('b1', [2, 7.5]),
    killed('g1'),
  );
});

test('C21: solid terrain between the centres forbids a charge, even at an enemy in sight', () => {
  charges({ terrain: [block('solid', 1.9, 5, 2.1, 6)] }).thenRefused('path-blocked', 'C21');
});

test('C27: a gurkha charges 3D6"', () => {
  charges({ british: { b1: [2, 2, { traits }] } }, flips('9D'), rolls(2, 2, 3)).thenComes(
    moved('b1', [2, 9]),
    killed('g1'),
  );
});

test('C27: a gurkha kills a charger who reaches him on a black card, which a joker is not', () => {
  const setting = { german: { ...german, g1: [2, 10, { traits }] } };
  charges(setting, flips('9D', '2C'), rolls(6, 6)).thenComes(moved('b1', [2, 9]), killed('b1'));
  charges(setting, flips('9D', 'AH'), rolls(6, 6)).thenComes(moved('b1', [2, 9]), killed('g1'));
  charges(setting, flips('9D', 'XB'), rolls(6, 6)).thenComes(moved('b1', [2, 9]), killed('g1'));
  charges(setting, flips('9D'), rolls(1, 1)).thenComes(moved('b1', [2, 4]));
});
