import { isDeepStrictEqual } from 'node:util';
import { BadMove } from '../../engine/simulation/playout.ts';
import { playSimulated, seatsIn, type Played, type Simulation } from '../../engine/simulation/simulation.ts';
import { findRuleset } from '../../rulesets/index.ts';
import { isBotFile, loadBot } from './own-bots.ts';

interface Batch {
  readonly simulation: Simulation;
  readonly version: number;
  readonly first: number;
  readonly count: number;
}

/** A game that a bot could not finish. */
export interface Stoppage {
  readonly index: number;
  readonly bot: string;
  readonly side: string;
  readonly why: string;
}

/** Each batch brings a new copy of its simulation. The first copy is kept, since the bots' caches hang on its scenario. */
let kept: Simulation | undefined;

/** Runs on a worker thread. */
export default async function playBatch(batch: Batch): Promise<Played[] | Stoppage> {
  const { version, first, count } = batch;
  const simulation = (kept = kept && isDeepStrictEqual(kept, batch.simulation) ? kept : batch.simulation);
  const { ruleset: id } = simulation.scenario;
  const ruleset = findRuleset(id, version);
  if (!ruleset) throw new Error(`Version ${version} of ${id} is not known.`);
  const loading = simulation.bots.filter(isBotFile).map(async (path) => [path, await loadBot(path)] as const);
  const own = new Map(await Promise.all(loading));

  const played: Played[] = [];
  for (let index = first; index < first + count; index++) {
    try {
      played.push(playSimulated(ruleset, simulation, index, { own }));
    } catch (error) {
      if (!(error instanceof BadMove)) throw error;
      const bot = seatsIn(ruleset, simulation, index).find(({ side }) => side === error.side)?.bot ?? '';
      return { index, bot, side: error.side, why: error.message };
    }
  }
  return played;
}
