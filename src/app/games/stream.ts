import { advance, fold, type Game } from '../../engine/game/game.ts';
import { findRuleset } from '../../rulesets/index.ts';
import type { StreamKind } from '../streams/event-store.ts';
import { consequencesOf } from './consequences.ts';

const weights = new WeakMap<object, number>();

export const gameStream: StreamKind<Game> = {
  noun: 'game',
  firstEvent: 'game-created',
  fold: (id, events) => fold(id, events, findRuleset),
  advance,
  /** A game's size depends on its scenario's, and does not grow with play. */
  weight({ scenario }) {
    const weight = weights.get(scenario) ?? JSON.stringify(scenario).length;
    weights.set(scenario, weight);
    return weight;
  },
  consequences: consequencesOf,
};
