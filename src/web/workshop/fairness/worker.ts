import '../../parts/jitless.ts';
import { currentRulesets, playCounted, playLogged, type Simulation } from '../../../rulesets/workshop.ts';

const JOBS = { activity: playCounted, log: playLogged };

export type Jobs = typeof JOBS;

export interface Request {
  readonly job: keyof Jobs;
  readonly simulation: Simulation;
  readonly index: number;
}

addEventListener('message', ({ data: { job, simulation, index } }: MessageEvent<Request>) => {
  const ruleset = currentRulesets.find(({ id }) => id === simulation.scenario.ruleset);
  if (!ruleset) throw new Error(`${simulation.scenario.ruleset} is not a known game.`);
  postMessage(JOBS[job](ruleset, simulation, index));
});
