import { cardName, isBlack, isJoker, type Card } from '../../engine/chance/cards.ts';
import type { DataOf } from '../../engine/game/events.ts';
import { capitalised, counted, listed } from '../../text/words.ts';
import { totalOf, type Dice } from './dice.ts';
import type { CountdownEvent } from './events.ts';
import { inchesText, lessThan } from './geometry/point.ts';
import { phaseName } from './phase.ts';
import { chargeDice, gapBetween } from './rules/charge.ts';
import { outcomeOf } from './rules/flip.ts';
import { intentOf, testOf } from './rules/intent.ts';
import { scores } from './rules/score.ts';
import { sideOf } from './scenario/field.ts';
import { arrivalText, placeText } from './scenario/landmarks.ts';
import type { Step, TableEvent } from './shapes.ts';
import { soldierOf, type State } from './state.ts';

type Data<Type extends CountdownEvent['type']> = Extract<CountdownEvent, { type: Type }>['data'];

export function commentary({ before: { state }, event, after }: Step): string {
  const side = (id: string): string => sideOf(state.field, id).name;
  const man = (id: string): string => soldierOf(state, id).label;
  switch (event.type) {
    case 'declared':
      return declaration(state, event, after.state);
    case 'card-flipped':
      return event.data.card ? flipped(state, event.data.card, event.data.purpose) : 'A card is flipped.';
    case 'die-rolled':
      return rolled(state, event.data);
    case 'deck-shuffled':
      return 'The deck is shuffled.';
    case 'turn-started':
      return `Turn ${event.data.turn} of ${state.field.turns}.`;
    case 'pins-lifted':
      return `Every soldier shakes off up to ${counted(event.data.pins, 'pin')}.`;
    case 'soldier-deployed':
      return `${man(event.data.soldier)} takes post ${placeText(state.field, event.data.position)}.`;
    case 'side-deployed':
      return `The ${side(event.data.side)} side is in position.`;
    case 'initiative-won':
      return `The ${side(event.data.side)} side declares first.`;
    case 'phase-started':
      return event.data.phase === 'A'
        ? 'The count starts at aces.'
        : `Down to ${phaseName(event.data.phase)}.`;
    case 'side-passed':
      return passed(state, event.data);
    case 'phases-ended':
      return turnEnded(state, event.data);
    case 'soldier-activated':
      return state.command && 'soldier' in state.command
        ? `${intentOf(state, state.command)}.`
        : `${man(event.data.soldier)} acts.`;
    case 'soldier-moved':
      return `${moved(state, event.data)}${fallsShort(state, event.data) ? ', and falls short' : ''}.`;
    case 'placement-owed':
      return `The ${side(event.data.side)} side will say where ${man(event.data.soldier)} stops.`;
    case 'soldier-pinned': {
      const { soldier, pins, totalPins } = event.data;
      if (totalPins === 1) return `${man(soldier)} is pinned.`;
      return `${man(soldier)} takes ${counted(pins, 'pin')}${inAll(pins, totalPins)}.`;
    }
    case 'soldier-wounded': {
      const { soldier, wounds, totalWounds } = event.data;
      return `${man(soldier)} takes ${counted(wounds, 'wound')}${inAll(wounds, totalWounds)}.`;
    }
    case 'soldier-unharmed':
      return `${man(event.data.soldier)} is ${state.cards.some(isJoker) ? 'only grazed' : 'unharmed'}.`;
    case 'soldier-killed':
      return killed(man(event.data.soldier), man(event.data.killer), event.data.cause);
    case 'soldier-jammed':
      return `${man(event.data.soldier)}'s weapon jams.`;
    case 'soldier-unjammed':
      return 'He can fire again.';
    case 'soldier-rallied':
      return `He shakes off ${counted(event.data.pins, 'pin')}.`;
  }
}

function inAll(added: number, total: number): string {
  return total > added ? `, making ${total}` : '';
}

/** An activation is announced by its phase alone, and the next event says what it is. */
function declaration(state: State, event: Extract<TableEvent, { type: 'declared' }>, after: State): string {
  const { side, command } = event.data;
  const { name } = sideOf(state.field, side);
  const phase = `${capitalised(phaseName(state.phase))}.`;
  switch (command.type) {
    case 'deploy':
      return `The ${name} side deploys.`;
    case 'concede':
      return `The ${name} side concedes.`;
    case 'place':
      return `The ${name} side places the runner ${inchesText(command.distance)} along his line.`;
    case 'pass': {
      const standing = event.secret?.until ? after.standingPasses.at(-1) : undefined;
      return standing ? `${phase} A secret order: wait for ${phaseName(standing.until)}.` : phase;
    }
    default:
      return phase;
  }
}

function passed(state: State, { side, cause }: Data<'side-passed'>): string {
  const { name } = sideOf(state.field, side);
  if (cause === 'nobody-left') return `The ${name} side has nobody left.`;
  return cause === 'declared' ? `The ${name} side passes.` : `The ${name} side still waits.`;
}

function turnEnded(state: State, { turn, cause }: Data<'phases-ended'>): string {
  const standing = scores(state).map(({ side, points }) => `${sideOf(state.field, side).name} ${points}`);
  const why = cause === 'nobody-left' ? 'Everyone has acted' : 'The count is out';
  return `${why}, and turn ${turn} ends at ${listed(standing)}.`;
}

/** A card whose consequence is the very next event ends in a colon, and leaves that event to finish the sentence. */
function flipped(state: State, card: Card, purpose: string): string {
  const name = capitalised(cardName(card));
  if (purpose === 'gurkha')
    return `${name} for the gurkha: ${isBlack(card) ? 'he is' : 'he is not'} quick enough.`;

  const { command } = state;
  const test = purpose === 'test' && command && 'soldier' in command ? testOf(state, command) : undefined;
  if (!test || !command) return `${name} for the wound:`;

  const outcome = outcomeOf([card], test);
  const good = outcome === 'success';
  if (command.type === 'charge') return `${name}: ${good ? 'in he goes' : 'the charge fails'}.`;
  if (command.type === 'run')
    return isJoker(card) ? `${name}:` : `${name}: ${good ? 'he is away' : 'he falters'}.`;
  if (test.cards > 1)
    return `${name}: ${{ success: 'on target', failure: 'wide', joker: 'a stoppage' }[outcome]}.`;
  if (state.field.edition === 'original' || isJoker(card)) return `${name}:`;
  return `${name}: ${good ? 'a hit' : 'a miss'}.`;
}

/** The dice of the run or charge that is under way. */
function diceInPlay(state: State): Dice {
  const { field, command, cards } = state;
  if (command?.type === 'charge') return chargeDice(field, soldierOf(state, command.soldier));
  const test = command?.type === 'run' && testOf(state, command);
  return field.rules.run[test && outcomeOf(cards, test) === 'success' ? 'success' : 'failure'];
}

function rolled(state: State, { sides, purpose, face }: DataOf<'die-rolled'>): string {
  if (purpose === 'initiative' || purpose === 'pins') return `The D${sides} for ${purpose} shows ${face}.`;
  const dice = diceInPlay(state);
  const faces = [...state.dice, face];
  const shown = `${[8, 11, 18].includes(face) ? 'an' : 'a'} ${face}`;
  const total = `${dice.plus > 0 ? `, plus ${dice.plus}` : ''}, for ${totalOf(dice, faces)}"`;
  if (faces.length === 1) return `He rolls ${shown}${dice.count === 1 && dice.plus > 0 ? total : ''}.`;
  return faces.length < dice.count ? `Then ${shown}.` : `And ${shown}${total}.`;
}

function moved(state: State, { soldier, from, to, distance, cause }: Data<'soldier-moved'>): string {
  const name = soldierOf(state, soldier).label;
  if (distance === 0) return `${name} stays where he is`;
  const way = `${inchesText(distance)} ${arrivalText(state.field, from, to)}`;
  if (cause === 'placed') return `${name} is moved ${way}`;
  return `${name} ${cause === 'run' || cause === 'failed-run' ? 'moves' : 'rushes'} ${way}`;
}

/** C21: a successful charge whose roll does not reach. */
function fallsShort(state: State, { cause }: Data<'soldier-moved'>): boolean {
  const { command, dice } = state;
  if (cause !== 'charge' || command?.type !== 'charge') return false;
  const gap = gapBetween(soldierOf(state, command.soldier), soldierOf(state, command.target));
  return lessThan(totalOf(diceInPlay(state), dice), gap);
}

function killed(name: string, killer: string, cause: string): string {
  if (cause === 'shot') return `${name} is killed.`;
  if (cause === 'wounds') return `${name} dies of his wounds.`;
  return cause === 'charge' ? `${killer} kills ${name} hand to hand.` : `${name} is cut down by ${killer}.`;
}

/** A pass that the umpire made for a side. */
export function isRoutine(event: TableEvent): boolean {
  return event.type === 'side-passed' && event.data.cause !== 'declared';
}

/** Each declaration names its phase, so a transcript need not count the phases between them. */
export function isImplied(event: TableEvent): boolean {
  return event.type === 'phase-started' || event.type === 'side-deployed';
}
