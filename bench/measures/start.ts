import { figure, medians } from '../rig/figures.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

/** From launching the service on the embedded database until it listens. Each new folder is then started again. */
export async function starting(stage: Stage): Promise<Row[]> {
  let folder: string;
  async function timeStart(): Promise<number> {
    const start = performance.now();
    const umpire = await stage.umpire(0, { embedded: true, folder });
    const ms = performance.now() - start;
    await umpire.stop();
    return ms;
  }
  const ms = await medians(stage.quick ? { warmUp: 0, rounds: 3 } : { warmUp: 1, rounds: 7 }, {
    first() {
      folder = stage.folder();
      return timeStart();
    },
    later: timeStart,
  });
  return [
    {
      measure: 'A first start on the embedded database, against a later one',
      value: ms.first / ms.later,
      target: ['at most', 1.3],
      figures: `${figure(ms.first)} and ${figure(ms.later)} ms`,
    },
  ];
}
