import type { Schemas } from '../../../client/index.ts';

export const LOWEST_CARD = 2;
export const ACE = 14;

function rankOf(value: number): string {
  return ['J', 'Q', 'K', 'A'][value - 11] ?? String(value);
}

/** The cards that one row of a contact table takes, such as "9 to J". Earlier rows have first claim. */
export function cardsOfRow(table: readonly Schemas['GrasshoppersContactRow'][], index: number): string {
  const from = Math.max(LOWEST_CARD, ...table.slice(0, index).map(({ upTo }) => upTo + 1));
  const to = Math.min(table[index]?.upTo ?? 0, ACE);
  if (from > to) return 'no card';
  return from === to ? rankOf(to) : `${rankOf(from)} to ${rankOf(to)}`;
}
