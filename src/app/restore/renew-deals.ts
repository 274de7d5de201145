import { advance, hasEnded } from '../../engine/game/game.ts';
import { renewalWith, renewDeal } from '../../engine/game/renewal.ts';
import { chain } from '../../engine/record/chain.ts';
import type { Queries } from '../../store/database.ts';
import { isStored, store } from '../../store/log/append.ts';
import { readEvents, readSeeds } from '../../store/log/events.ts';
import { relatedRowsOf } from '../games/related-rows.ts';
import { seedFor } from '../games/seeds.ts';
import { gameStream } from '../games/stream.ts';
import { randomText } from '../ids.ts';
import type { Progress } from '../progress.ts';

/** False if the game has no deal to renew. It does not go through the event store, which cannot join a transaction. */
async function renew(db: Queries, id: string, now: Date): Promise<boolean> {
  const game = gameStream.fold(id, await readEvents(db, { id, firstEvent: gameStream.firstEvent, after: 0 }));
  if (game.commitment === null || hasEnded(game)) return false;

  const previous = seedFor(game.commitment, (await readSeeds(db, [id])).get(id)) ?? null;
  const seed = randomText(32, 'hex');
  const at = now.toISOString();
  const { facts } = renewDeal(game, renewalWith(seed, previous), at);
  const events = chain(id, game.head, facts, at, () => randomText(16, 'hex'));
  const related = relatedRowsOf(game, advance(game, events), events);
  if (isStored(await store(db, { id, previous: game.head.hash, at, events, seed, ...related }))) return true;
  throw new Error(`Game ${id} moved while its deal was being renewed. Nothing was changed, so try again.`);
}

/** Gives a new seed to each of these games that is seeded and has not ended, and says how many there were. */
export async function renewDeals(
  db: Queries,
  ids: readonly string[],
  now: Date,
  progress: Progress,
): Promise<number> {
  let renewed = 0;
  for (const [index, id] of ids.entries()) {
    if (await renew(db, id, now)) renewed += 1;
    progress('Renewing deals', index + 1, ids.length);
  }
  return renewed;
}
