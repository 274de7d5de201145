import { isBlack, isJoker, suitOf, type Card } from '../../../engine/chance/cards.ts';
import { remainingIn } from '../../../engine/game/ruleset.ts';
import { flipTrials, type Outcome, type Trial } from '../../../engine/luck/trial.ts';
import { capitalised, counted } from '../../../text/words.ts';
import { COMBAT_DECK } from '../rules/decks.ts';
import { targetAmong } from '../rules/enemy.ts';
import { fallOfShot, volleysOfStrike } from '../rules/mortar.ts';
import { placeNamedBy, referenceOf, type Square } from '../scenario/grid.ts';
import type { Step } from '../shapes.ts';
import { unitNamed, unitsOf, type State } from '../state.ts';
import { ENEMY, otherSide, SQUAD, type Unit } from '../unit.ts';
import { meanCasualties, oddsOfVolley } from './odds.ts';

/** Every combat card is in one trial. The hand is in none: no command card is a failure, and a whole game deals them all. */
export function trials(steps: readonly Step[]): Trial[] {
  return steps.flatMap((step, index) => [
    ...volleyTrials(step, steps, index),
    ...circumstanceTrials(step, steps, index),
  ]);
}

/** A volley's casualties are the luck of the side that they help, whoever's mortar it was. Its saves are part of it. */
function volleyTrials({ seq, before, event }: Step, steps: readonly Step[], index: number): Trial[] {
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
  return [
    {
      seq,
      side: otherSide(target.side),
      kind: 'attempt',
      chances: odds.casualties,
      expected: meanCasualties(odds),
      actual,
      probability: odds.casualties[actual] ?? 0,
      text: `${capitalised(firer ?? 'a mortar')} fired at ${target.id}, ${deal}, and killed ${toll}.`,
    },
  ];
}

function casualtiesAfter(steps: readonly Step[], volley: number): number {
  const next = steps.find(
    ({ event }, index) =>
      index > volley && (event.type === 'casualties-taken' || event.type === 'volley-begun'),
  );
  return next?.event.type === 'casualties-taken' ? next.event.data.men : 0;
}

/** Whose luck a single card is, and what each card would mean. */
interface Stake {
  readonly side: string;
  readonly outcomeOf: (card: Card) => Outcome;
}

function circumstanceTrials({ seq, before, event }: Step, steps: readonly Step[], index: number): Trial[] {
  if (event.type !== 'card-flipped' || !event.data.card) return [];
  const stake = stakeOf(event.data.purpose, before.state, steps, index);
  if (!stake) return [];
  const deck = remainingIn(before.decks, COMBAT_DECK);
  return flipTrials({ seq, side: stake.side, kind: 'circumstance' }, deck, event.data.card, stake.outcomeOf);
}

function stakeOf(purpose: string, state: State, steps: readonly Step[], index: number): Stake | undefined {
  switch (purpose) {
    case 'enemy-action': {
      // Only a shuffle can come between a unit's activation and its card.
      const { event } = steps.findLast((step, at) => at < index && step.event.type !== 'deck-shuffled') ?? {};
      return event?.type === 'unit-activated'
        ? actionStake(state, unitNamed(state, event.data.unit))
        : undefined;
    }
    case 'event':
      return { side: SQUAD, outcomeOf: eventOutcome };
    case 'contact':
    case 'contact-place':
      return { side: ENEMY, outcomeOf: contactOutcome };
    case 'mortar-aim': {
      const declared = steps[0]?.event;
      const command = declared?.type === 'declared' ? declared.data.command : undefined;
      return command?.type === 'mortar' ? aimStake(command.at, command.card) : undefined;
    }
    case 'strike-place':
      return strikeStake(state);
    default:
      return undefined;
  }
}

/** G19: an enemy with a target succeeds by firing, and any other by not melting away. */
function actionStake(state: State, enemy: Unit): Stake {
  const name = capitalised(enemy.id);
  const target = targetAmong(state.ground, enemy, unitsOf(state, SQUAD));
  const outcomeOf = (card: Card): Outcome => {
    if (isJoker(card) && !enemy.holds) return { succeeds: false, text: `${name} melted away.` };
    if (!target) return { succeeds: true, text: `${name} did not melt away.` };
    const succeeds = !isJoker(card) && suitOf(card) !== 'C';
    return { succeeds, text: `${name} ${succeeds ? 'opened fire' : 'held its fire'}.` };
  };
  return { side: ENEMY, outcomeOf };
}

/** G20: the squad's success is a quiet turn. */
function eventOutcome(card: Card): Outcome {
  if (isBlack(card)) return { succeeds: false, text: 'The event card brought a contact.' };
  const succeeds = isJoker(card) || suitOf(card) !== 'D';
  return {
    succeeds,
    text: succeeds ? 'The event card was quiet.' : 'The event card brought a mortar strike.',
  };
}

/** G21: a joker for either of its cards stops a contact. */
function contactOutcome(card: Card): Outcome {
  const succeeds = !isJoker(card);
  return { succeeds, text: `${succeeds ? 'No' : 'A'} joker stopped the contact.` };
}

/** G11: the squad's mortar succeeds by falling where it was aimed. */
function aimStake(aim: Square, spade: Card): Stake {
  const { lane, row } = referenceOf(aim);
  const outcomeOf = (card: Card): Outcome => {
    const fall = fallOfShot(aim, spade, card);
    const succeeds = fall?.lane === lane && fall.row === row;
    return {
      succeeds,
      text: `The mortar ${succeeds ? 'was on target' : fall ? 'fell wide' : 'fired a dud'}.`,
    };
  };
  return { side: SQUAD, outcomeOf };
}

/** G20 and G22: the enemy's mortar succeeds by reaching a squad unit. */
function strikeStake(state: State): Stake {
  const outcomeOf = (card: Card): Outcome => {
    const place = placeNamedBy(card);
    const volleys = place ? volleysOfStrike(state, place) : [];
    const succeeds = volleys.some(({ target }) => unitNamed(state, target).side === SQUAD);
    return { succeeds, text: `The enemy's mortar ${succeeds ? 'found' : 'missed'} the squad.` };
  };
  return { side: ENEMY, outcomeOf };
}
