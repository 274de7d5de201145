import { advance, fold, type Game } from '../../engine/game/game.ts';
import { findRuleset } from '../../rulesets/index.ts';
import type { StreamKind } from '../streams/event-store.ts';
import { relatedRowsOf } from './related-rows.ts';

/** A kept position shares most of itself with the next. This allows for its decks, and its list of pieces. */
const KEPT_POSITION_WEIGHT = 500;

const weights = new WeakMap<object, number>();

export const gameStream: StreamKind<Game> = {
  noun: 'game',
  firstEvent: 'game-created',
  fold: (id, events) => fold(id, events, findRuleset),
  advance,
  /** A game's size depends on its scenario's, and grows with play only by the positions kept for take-backs. */
  weight({ scenario, undoable }) {
    const weight = weights.get(scenario) ?? JSON.stringify(scenario).length;
    weights.set(scenario, weight);
    return weight + (undoable?.count ?? 0) * KEPT_POSITION_WEIGHT;
  },
  cacheWeight: 12_000_000,
  /** Whoever holds the side that acts. The game's creator answers for all else, which includes its bots' moves. */
  author({ seats, setup }, [first]) {
    const { data } = first ?? {};
    const side = data instanceof Object && 'side' in data && data.side;
    return seats.find((seat) => seat.side === side)?.playerId ?? setup.createdBy;
  },
  relatedRows: relatedRowsOf,
};
