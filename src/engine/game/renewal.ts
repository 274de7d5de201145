import { hmac, sha256 } from '../record/digest.ts';
import { isEvent, type DataOf, type Fact } from './events.ts';
import { hasEnded, type Game } from './game.ts';
import { EventWriter, type Decision } from './table.ts';

export type Renewal = DataOf<'deal-renewed'>;

/**
 * Masks an earlier seed with the one that replaces it. Masking the result again gives the earlier seed back. So the
 * seed that ends a game reveals all of its seeds, and none is shown while the game runs.
 */
export function masked(earlier: string, seed: string): string {
  const mixed = BigInt(`0x${earlier}`) ^ BigInt(`0x${hmac(seed, 'previous-seed')}`);
  return mixed.toString(16).padStart(64, '0');
}

/** `previous` is null if the backup did not hold it. */
export function renewalWith(seed: string, previous: string | null): Renewal {
  return { commitment: sha256(seed), maskedSeed: previous === null ? null : masked(previous, seed) };
}

/**
 * Deals the rest of a seeded game from a new seed. The cards that have left their decks stay out. The clock starts
 * again, since the side to act may have to make a move that it had already made.
 */
export function renewDeal(game: Game, renewal: Renewal, at: string): Decision {
  const writer = new EventWriter(game, at);
  writer.write({ type: 'deal-renewed', data: renewal });
  if (game.status === 'active') writer.askNext();
  return writer;
}

/** The commitment that is in force after a log's events. Null unless they are a seeded game's. */
export function commitmentIn(events: readonly Fact[]): string | null {
  const last = events.findLast((event) => isEvent(event, 'deal-renewed') || isEvent(event, 'game-created'));
  return last?.data.commitment ?? null;
}

/** The sides whose players may still give entropy to a renewed deal. */
export function entropyWantedIn(game: Game): string[] {
  if (hasEnded(game)) return [];
  return game.seats.flatMap(({ side, bot }) => (!bot && game.entropyWanted.includes(side) ? side : []));
}
