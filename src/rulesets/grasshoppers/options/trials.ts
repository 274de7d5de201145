import { remainingIn, type Trial } from '../../../engine/game/ruleset.ts';
import { capitalised, counted } from '../../../text/words.ts';
import { COMBAT_DECK } from '../rules/decks.ts';
import type { Step } from '../shapes.ts';
import { unitNamed } from '../state.ts';
import { otherSide } from '../unit.ts';
import { meanCasualties, oddsOfVolley } from './odds.ts';

/** One trial for each volley. Its casualties are the luck of the side that they help, whoever's mortar it was. */
export function trials(steps: readonly Step[]): Trial[] {
  return steps.flatMap(({ seq, before, event }, index) => {
    if (event.type !== 'volley-begun') return [];
    const { firer, fireCards, defenceCards } = event.data;
    const target = unitNamed(before.state, event.data.target);
    const odds = oddsOfVolley(
      before.state.rules,
      remainingIn(before.decks, COMBAT_DECK),
      event.data,
      target.men,
    );
    const actual = casualtiesAfter(steps, index);
    const deal = `${counted(fireCards, 'card')} against ${defenceCards}`;
    const toll = actual === 0 ? 'nobody' : counted(actual, 'man', 'men');
    return {
      seq,
      side: otherSide(target.side),
      expected: meanCasualties(odds),
      actual,
      probability: odds.casualties[actual] ?? 0,
      text: `${capitalised(firer ?? 'a mortar')} fired at ${target.id}, ${deal}, and killed ${toll}.`,
    };
  });
}

function casualtiesAfter(steps: readonly Step[], volley: number): number {
  const next = steps.find(
    ({ event }, index) =>
      index > volley && (event.type === 'casualties-taken' || event.type === 'volley-begun'),
  );
  return next?.event.type === 'casualties-taken' ? next.event.data.men : 0;
}
