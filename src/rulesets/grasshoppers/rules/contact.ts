import { isJoker, valueOf, type Card, type SuitedCard } from '../../../engine/chance/cards.ts';
import { placeNamedBy, SIZE, squaresAt } from '../scenario/grid.ts';
import { profileNamed, type Profile, type Scenario } from '../scenario/scenario.ts';
import type { Table } from '../shapes.ts';
import { bestCoverAmong } from '../state.ts';
import { flip } from './decks.ts';

/** G21: arrivals are named `contact-1`, `contact-2` and so on, so a scenario may not use such ids. */
export const CONTACT_ID = /^contact-\d+$/;

function profilePickedBy(scenario: Scenario, card: SuitedCard): Profile {
  const row = scenario.contacts.table.find(({ upTo }) => upTo >= valueOf(card));
  if (!row) throw new Error(`The contact table has no row for ${card}.`);
  return profileNamed(scenario, row.profile);
}

/** G21: `card` picks the profile, and a second card the place, with rows counted from the enemy's edge. */
export function bringContact(table: Table, card: Card): void {
  const place = isJoker(card) ? undefined : placeNamedBy(flip(table, 'contact-place'));
  if (isJoker(card) || !place) return table.emit({ type: 'contact-failed', data: { cause: 'joker' } });

  const { state } = table;
  const square = bestCoverAmong(state, squaresAt({ lane: place.lane, row: SIZE + 1 - place.row }));
  if (!square) return table.emit({ type: 'contact-failed', data: { cause: 'no-room' } });

  const { id, men } = profilePickedBy(state.scenario, card);
  const unit = `contact-${state.contactsArrived + 1}`;
  table.emit({ type: 'contact-arrived', data: { unit, profile: id, men, square } });
}
