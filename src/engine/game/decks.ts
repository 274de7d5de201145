import { FULL_DECK, type Card } from '../chance/cards.ts';
import { isEvent, type LoggedEvent } from './events.ts';
import { isOnTable, type Game } from './game.ts';
import { remainingIn } from './ruleset.ts';
import { lessUndone } from './undo.ts';

/** A deck, as far as someone can count its cards. Both lists are in the order of `FULL_DECK`. */
export interface CountedDeck {
  readonly deck: string;
  readonly remaining: number;
  /** Those that they have not seen leave it. */
  readonly cards: Card[];
  /** How many of `cards` have in fact gone to a hand that they cannot see. */
  readonly hidden: number;
  /** Those that they have seen leave it since it was last shuffled. */
  readonly drawn: Card[];
}

/** The cards that have left a deck since it was last shuffled, each with whether the `known` sides have seen it. */
function drawsFrom(
  deck: string,
  { ruleset }: Game,
  events: readonly LoggedEvent[],
  known: readonly string[],
): Map<Card, boolean> {
  const draws = new Map<Card, boolean>();
  for (const event of events.filter(isOnTable)) {
    const shown = ruleset.cardShownBy?.(event);
    if (shown && draws.has(shown)) draws.set(shown, true);
    if (isEvent(event, 'deck-shuffled') && event.data.deck === deck) draws.clear();
    if (isEvent(event, 'card-flipped') && event.data.deck === deck) {
      const { card = event.secret?.card, holder } = event.data;
      if (card) draws.set(card, holder === undefined || known.includes(holder));
    }
  }
  return draws;
}

/**
 * The decks of `game`, whose whole log is `events`, for someone who knows the secrets of the `known` sides. A card in
 * a hidden hand is listed with those that remain, since leaving it out would name it.
 */
export function countDecks(
  game: Game,
  events: readonly LoggedEvent[],
  known: readonly string[],
): CountedDeck[] {
  const standing = lessUndone(events);
  return game.ruleset.decks.map((deck) => {
    const remaining = remainingIn(game.decks, deck);
    const draws = drawsFrom(deck, game, standing, known);
    const cards = FULL_DECK.filter((card) => remaining.includes(card) || draws.get(card) === false);
    const drawn = FULL_DECK.filter((card) => draws.get(card) === true);
    return { deck, remaining: remaining.length, cards, hidden: cards.length - remaining.length, drawn };
  });
}
