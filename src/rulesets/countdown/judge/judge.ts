import { distance } from '../geometry/point.ts';
import type { Position } from '../shapes.ts';

/** The lead in points that a side can expect at the end, against how much can still change. */
export function chance({ state: { field, soldiers, turn } }: Position, side: string): number {
  const living = soldiers.filter(({ alive }) => alive);
  const sign = (owner: string): number => (owner === side ? 1 : -1);
  const ready = living.filter(({ activated }) => !activated).length / living.length;
  const time = Math.min(field.turns - turn + ready, 4);
  let lead = 0;
  for (const { side: owner, alive, points, pins, wounds } of soldiers)
    lead += sign(owner) * (alive ? (0.15 * time) / (1 + (pins + wounds) / 8) : -points);
  for (const { at, points } of field.objectives) {
    let [net, all] = [0, 0.2];
    for (const man of living) {
      const gap = Math.max(distance(man.at, at) - field.rules.holdingRange, 0);
      const claim = Math.exp(-gap / (1 + 4 * time));
      net += sign(man.side) * claim;
      all += claim;
    }
    lead += (points * net) / all;
  }
  return 1 / (1 + Math.exp(-lead / Math.sqrt(0.1 + 0.1 * time * living.length)));
}
