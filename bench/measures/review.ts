import { setTimeout as sleep } from 'node:timers/promises';
import { figure } from '../rig/figures.ts';
import { BUILT_IN, signUp } from '../rig/games.ts';
import { HttpConnection } from '../rig/http-connection.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const POLL_MS = 50;

async function untilStatus(line: HttpConnection, path: string, status: string): Promise<void> {
  while ((await line.json('GET', path)).status !== status) await sleep(POLL_MS);
}

/** Tacticians play each built-in scenario on a server. The wait is from the first request for its review until that is ready. */
export async function review(stage: Stage): Promise<Row[]> {
  const umpire = await stage.umpire();
  const [{ headers }] = await signUp(umpire, 1);
  const scenarios = stage.quick ? ['orchard-farm', 'hamlet-sweep'] : Object.keys(BUILT_IN);
  const waits = new Map<string, number>();
  await HttpConnection.with(umpire.url, async (line) => {
    for (const scenario of scenarios) {
      const sides = BUILT_IN[scenario].sides?.map(({ id }) => id) ?? ['squad'];
      const seats = sides.map((side) => ({ side, bot: 'tactician' }));
      const { id } = await line.json('POST', '/v1/games', { scenario, seats }, headers);
      await untilStatus(line, `/v1/games/${id}`, 'finished');
      const began = performance.now();
      await untilStatus(line, `/v1/games/${id}/review`, 'ready');
      waits.set(scenario, (performance.now() - began) / 1000);
    }
  });
  return [
    {
      measure: 'The longest wait for a review',
      value: Math.max(...waits.values()),
      unit: 's',
      target: ['under', 10],
      figures: [...waits].map(([scenario, seconds]) => `${scenario} ${figure(seconds)}`).join(', '),
    },
  ];
}
