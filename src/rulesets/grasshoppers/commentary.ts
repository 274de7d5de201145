import { cardName, isJoker, suitOf, type Card, type Suit } from '../../engine/chance/cards.ts';
import type { DataOf as CommonData } from '../../engine/game/events.ts';
import { capitalised, counted, listed } from '../../text/words.ts';
import type { Command } from './commands.ts';
import type { DataOf, Volley } from './events.ts';
import { boostOf } from './rules/hand.ts';
import { isHit } from './rules/saves.ts';
import { scoreOf } from './rules/score.ts';
import { squaresAt } from './scenario/grid.ts';
import { terrainAt, type TerrainKind } from './scenario/terrain.ts';
import type { Step, TableEvent } from './shapes.ts';
import { unitNamed, type State } from './state.ts';
import { SQUAD, type Unit } from './unit.ts';

export function commentary(step: Step): string {
  return capitalised(sentenceFor(step));
}

export function isRoutine(event: TableEvent): boolean {
  return event.type === 'unit-activated' && event.data.side === SQUAD;
}

/** Each enemy unit's action, the turn's event and each new contact are told separately. */
export function startsPassage(event: TableEvent): boolean {
  if (event.type === 'unit-activated') return event.data.side !== SQUAD;
  return event.type === 'card-flipped' && ['event', 'contact'].includes(event.data.purpose);
}

function men(count: number): string {
  return counted(count, 'man', 'men');
}

function sentenceFor({ before: { state }, event }: Step): string {
  switch (event.type) {
    case 'declared':
      return declaration(event.data.command);
    case 'turn-started': {
      const { lastTurn } = state.rules;
      const turn =
        event.data.turn === lastTurn ? `${lastTurn}, the last` : `${event.data.turn} of ${lastTurn}`;
      return `turn ${turn}. The score is ${scoreOf(state)}, and par is ${state.scenario.par}.`;
    }
    case 'card-flipped':
      if (event.data.card) return flipped(state, event.data.card, event.data);
      return `${state.hand.length === 0 ? 'a new hand: ' : ''}${event.secret?.card ? cardName(event.secret.card) : 'a card, face down'}.`;
    case 'die-rolled':
      return `a die shows ${event.data.face}.`;
    case 'deck-shuffled':
      return `the ${event.data.deck} deck has run short, and all ${state.rules.fullDeck.length} cards are shuffled.`;
    case 'card-spent':
      return spending(event.data);
    case 'hand-discarded':
      return event.data.discarded === 0
        ? 'the whole hand has been spent.'
        : `the commander throws in ${counted(event.data.discarded, 'unused card')}.`;
    case 'unit-activated':
      return event.data.side === SQUAD
        ? `${event.data.unit} takes its action.`
        : `now for ${event.data.unit}.`;
    case 'unit-moved': {
      const { unit, fromSquare, via, square } = event.data;
      const verb = unitNamed(state, unit).side === SQUAD ? 'moves' : 'advances';
      const way = via.length > 0 ? ` through ${listed(via)}` : '';
      return `${unit} ${verb} from ${fromSquare}${way} to ${square}, ${PLACES[terrainAt(state.ground, square).kind]}.`;
    }
    case 'unit-dug-in':
      return `${event.data.unit} digs in.`;
    case 'unit-stayed':
      return `${event.data.unit} sits tight.`;
    case 'unit-ran-low':
      return `${event.data.unit} is low on ammunition.`;
    case 'unit-reloaded':
      return `${event.data.unit} reloads.`;
    case 'unit-ordered':
      return `${event.data.unit} may act again.`;
    case 'man-recovered':
      return `${event.data.unit} gets a man back, and has ${men(unitNamed(state, event.data.unit).men + 1)}.`;
    case 'reserve-arrived':
      return `${event.data.unit} comes on at ${event.data.square}, with ${men(event.data.men)}.`;
    case 'volley-begun':
      return opening(state, event.data);
    case 'volley-misfired':
      return `${event.data.unit} misfires, and the whole volley is lost.`;
    case 'hits-scored':
      return event.data.hits.length === 0
        ? `nothing hits ${event.data.target}.`
        : `that makes ${counted(event.data.hits.length, 'hit')} on ${event.data.target}.`;
    case 'hits-saved':
      return saving(event.data);
    case 'casualties-taken': {
      const left = unitNamed(state, event.data.unit).men - event.data.men;
      return `${event.data.unit} loses ${men(event.data.men)}${left > 0 ? `, and has ${left} left` : ''}.`;
    }
    case 'unit-removed':
      return `${event.data.unit} is wiped out.`;
    case 'unit-melted-away':
      return `${event.data.unit} melts away.`;
    case 'event-drawn':
      return { contact: 'contact!', mortar: 'incoming!', quiet: 'all is quiet.' }[event.data.incident];
    case 'contact-arrived': {
      const { unit, profile, square } = event.data;
      const place = PLACES[terrainAt(state.ground, square).kind];
      return `${unit} (${profile}, ${men(event.data.men)}) appears at ${square}, ${place}.`;
    }
    case 'contact-failed':
      return event.data.cause === 'joker' ? 'a false alarm.' : 'there is no room there, and nothing arrives.';
    case 'mortar-called':
      return `shot out, with ${counted(state.fireMissions - 1, 'fire mission')} left.`;
    case 'strike-fell': {
      const whose = event.data.side === SQUAD ? "squad's" : "enemy's";
      return `the ${whose} bombs fall in the ${event.data.lane} lane, on ${listed(squaresAt(event.data))}.`;
    }
    case 'strike-failed':
      return 'a dud.';
  }
}

const PLACES: Record<TerrainKind, string> = {
  open: 'in the open',
  grass: 'in the long grass',
  paddy: 'in the paddy',
  jungle: 'in the jungle',
  village: 'in the village',
  bunker: 'in the bunker',
  river: 'in the river',
};

export function declaration(command: Command): string {
  switch (command.type) {
    case 'deploy':
      return 'the squad moves out.';
    case 'move':
      return `"${capitalised(command.unit)}, make for ${command.to}."`;
    case 'fire':
      return `"${capitalised(command.unit)}, engage ${command.target}."`;
    case 'dig-in':
      return `"${capitalised(command.unit)}, dig in."`;
    case 'reload':
      return `"${capitalised(command.unit)}, reload."`;
    case 'reinforce':
      return `the commander calls up ${command.reserve}.`;
    case 'order':
      return `the commander urges ${command.unit} on.`;
    case 'medic':
      return `the commander sends the medic to ${command.unit}.`;
    case 'mortar':
      return `the commander calls the mortar down on ${command.at}.`;
    case 'end-turn':
      return 'the squad ends its turn.';
    case 'concede':
      return 'the squad pulls out.';
  }
}

function spending({ spent, cause }: DataOf<'card-spent'>): string {
  const card = `the ${cardName(spent)}`;
  if (cause === 'move') return `${card} adds ${counted(boostOf(spent), 'step')}.`;
  return cause === 'fire' ? `${card} adds ${counted(boostOf(spent), 'fire card')}.` : `${card} pays for it.`;
}

const FLIPPED_FOR = new Map([
  ['defence', ' in defence'],
  ['event', ' for the event'],
  ['contact', ' for a contact'],
  ['contact-place', ' for its place'],
  ['mortar-aim', ' for the fall of shot'],
  ['strike-place', ' for the fall of shot'],
]);

/** G19: what an enemy's card tells it to do, if it can and if it cannot. */
const ENEMY_ORDERS: Record<Suit, string> = {
  C: 'reload, or else advance',
  D: 'fire, or else advance',
  H: 'fire, or else advance',
  S: 'fire, or else dig in',
};

function flipped({ volley }: State, card: Card, { purpose }: CommonData<'card-flipped'>): string {
  if (purpose === 'enemy-action' && !isJoker(card))
    return `${cardName(card)}: ${ENEMY_ORDERS[suitOf(card)]}.`;
  if (purpose !== 'fire' || !volley) return `${cardName(card)}${FLIPPED_FOR.get(purpose) ?? ''}.`;
  if (isJoker(card) && volley.attack !== 'mortar') return `${cardName(card)}!`;
  return `${cardName(card)}: a ${isHit(card, volley.hitOn) ? 'hit' : 'miss'}.`;
}

function posture(state: State, { square, dugIn }: Unit): string {
  return `${PLACES[terrainAt(state.ground, square).kind]}${dugIn ? ' and dug in' : ''}`;
}

function opening(state: State, { attack, firer, target, fireCards, hitOn, defenceCards }: Volley): string {
  const verb = attack === 'return-fire' ? 'returns fire at' : 'fires at';
  const who = firer === null ? 'the strike catches' : `${firer} ${verb}`;
  const deal = `${counted(fireCards, 'card')} needing a red ${hitOn}, against ${defenceCards} in defence`;
  return `${who} ${target}, ${posture(state, unitNamed(state, target))}: ${deal}.`;
}

function saving({ saves, unsaved }: DataOf<'hits-saved'>): string {
  if (saves.length === 0) return 'nothing is saved.';
  const pairs = listed(
    saves.map(({ hit, savedBy }) => `the ${cardName(savedBy)} saves the ${cardName(hit)}`),
  );
  return `${pairs}. ${unsaved.length === 0 ? 'Nothing gets' : counted(unsaved.length, 'hit gets', 'hits get')} through.`;
}
