import { isJoker, rankName } from '../../../engine/chance/cards.ts';
import type { Activation } from '../commands.ts';
import { distance, inchesText, rounded } from '../geometry/point.ts';
import { lowestRank } from '../options/odds.ts';
import { goalText } from '../scenario/landmarks.ts';
import { soldierOf, type State } from '../state.ts';
import { testFor, type Test } from './flip.ts';
import { aim, type Shot } from './shoot.ts';

/** The test that an activation takes, if it takes one. */
export function testOf(state: State, command: Activation): Test | undefined {
  const soldier = soldierOf(state, command.soldier);
  if (command.type === 'shoot') return aim(state, soldier, soldierOf(state, command.target)).test;
  return command.type === 'run' || command.type === 'charge' ? testFor(soldier, state.phase) : undefined;
}

/** "needing a black 9", "needing an ace", "needing a spade, 8 or better". */
function needing({ field }: State, test: Test): string {
  const rank = lowestRank(test);
  if (rank === null) return 'with no card high enough';
  const onAny = test.cards > 1 ? ` on any of ${test.cards} cards` : '';
  if (rank === '2') {
    const anything = field.rules.fullDeck.some(isJoker) ? 'anything but a joker' : 'any card';
    const any = { any: anything, black: 'any black card', spades: 'any spade' }[test.suits];
    return `needing ${any}${test.cards > 1 && test.suits !== 'any' ? ` among ${test.cards}` : ''}`;
  }
  const name = rankName(rank);
  if (test.suits === 'spades')
    return `needing the ${name} of spades${rank === 'A' ? '' : ' or a higher one'}${onAny}`;
  if (test.suits === 'black') return `needing a black ${name}${onAny}`;
  return `needing ${rank === 'A' || rank === '8' ? 'an' : 'a'} ${name}${onAny}`;
}

function shelterOf({ cover, closest }: Shot): string {
  if (cover === 'heavy') return 'in heavy cover';
  if (cover === 'partial') return 'in cover';
  return closest ? 'in the open' : 'not the closest';
}

/** What a soldier sets out to do, with no full stop: "Evans fires at Weber, in cover, needing a black 9". */
export function intentOf(state: State, command: Activation): string {
  const soldier = soldierOf(state, command.soldier);
  const plain = needing(state, testFor(soldier, state.phase));
  switch (command.type) {
    case 'run': {
      const to = rounded(command.to);
      return `${soldier.label} runs for ${goalText(state.field, to)}, ${inchesText(distance(soldier.at, to))} away, ${plain}`;
    }
    case 'shoot': {
      const target = soldierOf(state, command.target);
      const shot = aim(state, soldier, target);
      return `${soldier.label} fires at ${target.label}, ${shelterOf(shot)}, ${needing(state, shot.test)}`;
    }
    case 'charge': {
      const target = soldierOf(state, command.target);
      return `${soldier.label} charges ${target.label}, ${inchesText(distance(soldier.at, target.at))} away, ${plain}`;
    }
    case 'unjam':
      return `${soldier.label} works at his jam`;
    case 'rally':
      return `${soldier.label} pulls himself together`;
  }
}
