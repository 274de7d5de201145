import { useEffect } from 'preact/hooks';
import { useDraft } from '../../parts/draft.ts';
import { distance, onTable } from './measure.ts';
import type { Draft, Point, Scenario } from './scene.ts';

const INCHES = 6;
/** In degrees from the way to the middle of the table, the least turn first. */
const BEARINGS = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180];

interface Runner {
  readonly soldier: string;
  readonly from: Point;
  readonly table: Scenario['table'];
  /** Asks the service. False for any other error, which is no reason to withhold the ruler. */
  readonly isBlocked: (to: Point) => Promise<boolean>;
}

/** Where a run's counter starts: as nearly towards the middle of the table as the service allows. */
async function firstCounter({ from, table, isBlocked }: Runner): Promise<Point> {
  const middle = Math.atan2(table.depth / 2 - from.y, table.width / 2 - from.x);
  const towards = (degrees: number): Point => {
    const angle = middle + (degrees * Math.PI) / 180;
    return onTable({ x: from.x + INCHES * Math.cos(angle), y: from.y + INCHES * Math.sin(angle) }, table);
  };
  for (const to of BEARINGS.map(towards).filter((point) => distance(from, point) >= 1)) {
    if (!(await isBlocked(to))) return to;
  }
  return towards(0);
}

/** Gives a function that lays the ruler along a clear line, and puts the focus on its counter. */
export function useFirstCounter(
  runner: Runner,
  counter: Point | undefined,
  amend: (change: Draft) => void,
): () => void {
  const [laying, setLaying] = useDraft(`${runner.soldier} ${JSON.stringify(counter)}`, false);
  useEffect(() => {
    if (!laying) return undefined;
    let wanted = true;
    void firstCounter(runner).then((first) => {
      if (!wanted) return;
      setLaying(false);
      amend({ counter: first });
      requestAnimationFrame(() => document.querySelector<HTMLElement>('.piece.counter')?.focus());
    });
    // The player may tap the table, or choose someone else, before the answer comes.
    return () => {
      wanted = false;
    };
  }, [laying]);
  return () => setLaying(true);
}
