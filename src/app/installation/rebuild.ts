import type { Database, Queries } from '../../store/database.ts';
import { forgetLuck } from '../../store/games/statistics.ts';
import { inBulk } from '../../store/installation/bulk.ts';
import { unlistStrays } from '../../store/installation/derived.ts';
import { countStreams, readStreams } from '../../store/installation/streams.ts';
import { matchScenarios } from '../../store/scenarios/uses.ts';
import { counted } from '../../text/words.ts';
import type { Progress } from '../progress.ts';
import { folded, relist } from './lists.ts';
import { rerate } from './ratings.ts';
import { flawIn, isGame, sentenceOn } from './soundness.ts';

export interface Derived {
  readonly games: number;
  readonly competitions: number;
  readonly events: number;
  readonly ratedResults: number;
}

type Transactor = <Value>(work: (db: Queries) => Promise<Value>) => Promise<Value>;

const MOST_NAMED = 10;

/**
 * Checks every hash chain and, only if all are sound, rebuilds every derived table. It is safe while instances are
 * serving.
 */
export async function rebuild(database: Database, progress: Progress): Promise<Derived> {
  await checkChains(database.prisma, progress);
  await forgetLuck(database.prisma);
  return derive(database.prisma, (work) => inBulk(database, work), progress);
}

async function checkChains(db: Queries, progress: Progress): Promise<void> {
  const total = await countStreams(db);
  const named: string[] = [];
  let [done, broken] = [0, 0];
  for await (const streams of readStreams(db)) {
    for (const stream of streams) {
      const found = flawIn(stream);
      if (found && ++broken <= MOST_NAMED) named.push(sentenceOn(stream, found));
    }
    progress('Checking chains', (done += streams.length), total);
  }
  if (broken > MOST_NAMED)
    named.push(`That leaves ${counted(broken - MOST_NAMED, 'broken stream')} unnamed.`);
  if (broken > 0) throw new Error(`${named.join(' ')} Nothing was changed.`);
}

/** Rebuilds the derived tables. Each transaction only corrects rows, so it is safe to stop at any point. */
export async function derive(db: Queries, transact: Transactor, progress: Progress): Promise<Derived> {
  const total = await countStreams(db);
  const counts = { games: 0, competitions: 0, events: 0 };
  for await (const page of readStreams(db)) {
    const streams = page.map(folded);
    await transact((within) => relist(within, streams));
    for (const { state, events } of streams) {
      counts[isGame(state) ? 'games' : 'competitions'] += 1;
      counts.events += events.length;
    }
    progress('Listing games and competitions', counts.games + counts.competitions, total);
  }
  await unlistStrays(db);
  await transact(matchScenarios);
  return { ...counts, ratedResults: await transact((within) => rerate(within, progress)) };
}
