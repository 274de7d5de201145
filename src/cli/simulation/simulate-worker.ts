import { playSimulated, type Played, type Simulation } from '../../engine/simulation/simulation.ts';
import { findRuleset } from '../../rulesets/index.ts';

interface Batch {
  readonly simulation: Simulation;
  readonly version: number;
  readonly first: number;
  readonly count: number;
}

/** Runs on a worker thread. */
export default function playBatch({ simulation, version, first, count }: Batch): Played[] {
  const { ruleset: id } = simulation.scenario;
  const ruleset = findRuleset(id, version);
  if (!ruleset) throw new Error(`Version ${version} of ${id} is not known.`);
  return Array.from({ length: count }, (_, index) => playSimulated(ruleset, simulation, first + index));
}
