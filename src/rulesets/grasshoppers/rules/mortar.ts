import { isJoker, valueOf, type Card } from '../../../engine/chance/cards.ts';
import type { Volley } from '../events.ts';
import { inBoardOrder, laneOf, placeNamedBy, referenceOf, rowOf, SQUARES } from '../scenario/grid.ts';
import type { GridReference, Square } from '../scenario/grid.ts';
import type { Table } from '../shapes.ts';
import type { State } from '../state.ts';
import { ENEMY, SQUAD } from '../unit.ts';
import { flip } from './decks.ts';
import { worthOf } from './hand.ts';
import { sees } from './sight.ts';
import { dealVolley, defenceCardsOf } from './volley.ts';

/** G11: the mortar needs a square that a squad unit sees, at any range. */
export function isSpotted(state: State, square: Square): boolean {
  return state.units.some((unit) => unit.side === SQUAD && sees(state.ground, unit.square, square));
}

/** G11: a card no higher than the spade is on target, a higher one names its own place, and a joker is a dud. */
export function fallOfShot(aim: Square, spade: Card, card: Card): GridReference | undefined {
  return !isJoker(card) && valueOf(card) <= worthOf(spade) ? referenceOf(aim) : placeNamedBy(card);
}

export function callMortar(table: Table, aim: Square, spade: Card): void {
  table.emit({ type: 'mortar-called', data: { square: aim } });
  strike(table, SQUAD, fallOfShot(aim, spade, flip(table, 'mortar-aim')));
}

/** G20: the enemy's mortar flips for its grid reference. */
export function incomingMortar(table: Table): void {
  strike(table, ENEMY, placeNamedBy(flip(table, 'strike-place')));
}

/** G22: a strike attacks its own lane, within a row. */
function reaches({ lane, row }: GridReference, square: Square): boolean {
  return laneOf(square) === lane && Math.abs(rowOf(square) - row) <= 1;
}

const AIMS_REACHING = new Map(
  SQUARES.map((square) => [square, SQUARES.filter((aim) => reaches(referenceOf(aim), square))]),
);

/** The squares at which a strike that is on target also attacks `square`. */
export function aimsReaching(square: Square): Square[] {
  return [...(AIMS_REACHING.get(square) ?? [])];
}

/** G22: a strike attacks every unit of either side that it reaches, in board order. */
export function volleysOfStrike(state: State, place: GridReference): Volley[] {
  const { cards, nearCards, hitOn } = state.rules.mortar;
  return state.units
    .filter((unit) => reaches(place, unit.square))
    .sort(inBoardOrder)
    .map((unit) => ({
      attack: 'mortar',
      firer: null,
      target: unit.id,
      fireCards: rowOf(unit.square) === place.row ? cards : nearCards,
      hitOn,
      defenceCards: defenceCardsOf(state.ground, unit),
    }));
}

function strike(table: Table, side: string, place: GridReference | undefined): void {
  if (!place) return table.emit({ type: 'strike-failed', data: { side } });
  table.emit({ type: 'strike-fell', data: { side, ...place } });
  for (const volley of volleysOfStrike(table.state, place)) dealVolley(table, volley);
}
