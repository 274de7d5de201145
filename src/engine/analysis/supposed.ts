// Games that are only supposed: nobody is seated, nothing is stored, and no seed deals them.
import type { Game } from '../game/game.ts';
import type { Decks, Shapes } from '../game/ruleset.ts';

/** The part of a game that a viewer can see, or count. */
export interface Seen<T extends Shapes = Shapes> {
  readonly view: T['view'];
  readonly decks: Decks;
}

/**
 * A game whose table is made from what was seen, and nothing else. It holds no secret and nothing of the deal, so
 * whatever is played on it can give none away.
 */
export function supposedFrom<T extends Shapes>(game: Game<T>, { view, decks }: Seen<T>): Game<T> {
  return {
    ...game,
    setup: { ...game.setup, chance: 'reported', commitment: null },
    state: game.ruleset.stateSeenIn(game.scenario, view),
    decks,
    commitment: null,
    entropy: [],
    draws: {},
    undoable: null,
  };
}

/** False if the viewer cannot count the decks, since cards have gone to a hand that is hidden from them. */
function canCountDecks({ ruleset, seats }: Game, known: readonly string[]): boolean {
  return !ruleset.secretOptions || seats.every(({ side }) => known.includes(side));
}

/** The game as it is for someone who knows the secrets of the `known` sides, and can count its decks. */
export function seenBy(game: Game, known: readonly string[]): Game {
  if (!canCountDecks(game, known)) throw new Error('The decks would show a hidden hand.');
  return supposedFrom(game, { view: game.ruleset.view(game, known), decks: game.decks });
}
