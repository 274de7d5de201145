import type { Game } from '../board.ts';
import { scenarioOf } from './scene.ts';

const COURT = ['jack', 'queen', 'king'];

function cardOfAtLeast(value: number, suit: string): string {
  if (value <= 10) return `a ${suit} of ${value} or more`;
  const rank = COURT[value - 11];
  return rank ? `a ${suit} of ${rank} or higher` : `the ace of ${suit}s`;
}

export function primer(scenario?: Game['scenario']): string[] {
  const given = scenario && scenarioOf(scenario).houseRules;
  const { hand = 5, reinforceOn = 7, medicOn = 10, killPoints = 1, lossPoints = 2 } = given ?? {};
  return [
    'You lead a squad, and the cards run the enemy. Each of your units has one free action a turn: move, fire, dig in or reload.',
    `You also get ${hand} cards a turn. A black one lengthens a move, and a red one strengthens a volley.`,
    `Or spend one as the commander: ${cardOfAtLeast(reinforceOn, 'heart')} brings on a reserve, a diamond lets a unit act again, ${cardOfAtLeast(medicOn, 'club')} sends the medic, and a spade calls the mortar.`,
    'A volley deals cards. High red ones hit, and the black ones that cover gives the target may save him.',
    `Score ${killPoints} for each enemy killed, ${lossPoints > 0 ? `−${lossPoints}` : 0} for each man lost, and the ★ of each square that you hold at the end. Reach par to win.`,
  ];
}
