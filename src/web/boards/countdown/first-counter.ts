import type { Schemas } from '../../../client/index.ts';
import { hasCode } from '../../parts/problem.ts';
import type { Turn } from '../board.ts';
import { distance, onTable } from './measure.ts';
import type { Point } from './scene.ts';

const INCHES = 6;
/** In degrees from the way to the middle of the table, the least turn first. */
const BEARINGS = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180];

/** Where a run's counter starts: as nearly towards the middle of the table as the service allows. */
export async function firstCounter(
  turn: Turn,
  { soldier, from, table }: Schemas['CountdownRunForm'],
): Promise<Point> {
  const middle = Math.atan2(table.depth / 2 - from.y, table.width / 2 - from.x);
  const towards = (degrees: number): Point => {
    const angle = middle + (degrees * Math.PI) / 180;
    return onTable({ x: from.x + INCHES * Math.cos(angle), y: from.y + INCHES * Math.sin(angle) }, table);
  };
  for (const to of BEARINGS.map(towards).filter((point) => distance(from, point) >= 1)) {
    // Any other error is shown if the run is sent, and is no reason to withhold the ruler.
    const blocked = await turn.check({ type: 'run', soldier, to }).then(
      () => false,
      (error: unknown) => hasCode(error, 'path-blocked'),
    );
    if (!blocked) return to;
  }
  return towards(0);
}
