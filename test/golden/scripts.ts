import { ambush, crossroads } from './scenarios.ts';

const step = (side, command, cards = [], dice = []) => ({ side, command, cards, dice });
const attack = (type, soldier, target) => ({ type, soldier, target });

/** Games at a real table, card by card, for the rules that random play seldom reaches. */
export const SCRIPTS = {
  /** Both sides pass the twos. A gurkha wins one fight and loses the next, and a man dies of his wounds. */
  melee: {
    scenario: crossroads('revised'),
    steps: [
      step('british', { type: 'deploy' }),
      step('german', { type: 'deploy' }, [], [1]),
      step('british', { type: 'pass', until: '2' }),
      step('german', { type: 'pass', until: '2' }),
      step('british', { type: 'pass' }),
      step('german', { type: 'pass' }, [], [2]),
      step('german', attack('charge', 'g1', 'b2'), ['AH', '2S'], [6, 6]),
      step('british', attack('shoot', 'b1', 'g2'), ['AS', 'AC']),
      step('german', attack('charge', 'g3', 'b2'), ['AD', '5H'], [4, 4]),
      step('british', attack('charge', 'b3', 'g3'), ['QD'], [2, 2]),
    ],
  },
  /** The squad is wiped out before the second enemy unit can act. */
  'wipe-out': {
    scenario: ambush(),
    steps: [
      step('squad', { type: 'deploy' }, ['2C', '3D', '4H', '5S', 'XR']),
      step('squad', { type: 'end-turn' }, ['2H', 'AH', 'KD', 'QS']),
    ],
  },
};
