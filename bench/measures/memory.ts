import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { playEvening } from '../rig/evening.ts';
import { figure } from '../rig/figures.ts';
import type { Stage, Umpire } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const RATE_LIMIT = 6000;
const REST_SECONDS = 20;

/** In MB, as Linux counts them. The database and the worker threads are all in the service's one process. */
function residentOf({ pid }: Umpire): { now: number; peak: number } {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const field = (name: string) =>
    (Number(new RegExp(`^${name}:\\s+(\\d+) kB`, 'm').exec(status)[1]) * 1024) / 1e6;
  return { now: field('VmRSS'), peak: field('VmHWM') };
}

/** A first start on the embedded database, a club's evening played with no pause for thought, and then a short rest. */
export async function memory(stage: Stage): Promise<Row[]> {
  const moves = stage.quick ? 12 : 40;
  const umpire = await stage.umpire(RATE_LIMIT, { embedded: true });
  const started = residentOf(umpire);
  await playEvening(stage, umpire, moves);
  await sleep(REST_SECONDS * 1000);
  const rested = residentOf(umpire);
  return [
    {
      measure: "Memory on the embedded database, at the peak of a club's evening",
      value: rested.peak,
      unit: 'MB',
      target: ['under', 480],
      figures: `Resident, with up to ${moves} moves by people at each table. The first start peaks at ${figure(started.peak)} MB`,
    },
    {
      measure: 'Memory on the embedded database, kept after that evening',
      value: rested.now,
      unit: 'MB',
      target: ['under', 400],
      figures: `Resident, ${REST_SECONDS} seconds later, with its followers still connected`,
    },
  ];
}
