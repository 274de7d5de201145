import { cardName } from '../../../engine/chance/cards.ts';
import type { Trial } from '../../../engine/game/ruleset.ts';
import { capitalised, listed } from '../../../text/words.ts';
import { outcomeOf } from '../rules/flip.ts';
import { intentOf, testOf } from '../rules/intent.ts';
import type { Step } from '../shapes.ts';
import { chancesOf } from './chances.ts';
import { tallyIn } from './odds.ts';

/** A run, a shot or a charge is one trial: its test (C10). */
export function trials(steps: readonly Step[]): Trial[] {
  const [first] = steps;
  if (first?.event.type !== 'declared') return [];
  const { side, command } = first.event.data;
  const { state } = first.before;
  if (!('soldier' in command)) return [];
  const test = testOf(state, command);
  if (!test) return [];

  const cards = steps.flatMap(({ event }) =>
    event.type === 'card-flipped' && event.data.purpose === 'test' && event.data.card
      ? [event.data.card]
      : [],
  );
  const outcome = outcomeOf(cards, test);
  const chances = chancesOf(tallyIn(first.before), test);
  const outcomeText = { success: 'a success', failure: 'a failure', joker: 'the joker result' }[outcome];
  return [
    {
      seq: first.seq,
      side,
      expected: chances.success,
      actual: outcome === 'success' ? 1 : 0,
      probability: chances[outcome],
      text: `${intentOf(state, command)}. ${capitalised(listed(cards.map(cardName)))}: ${outcomeText}.`,
    },
  ];
}
