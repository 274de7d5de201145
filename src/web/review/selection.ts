import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Reviewed } from './commands.ts';

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY = 300;

/** The index of the command on show, which the address names by its `seq`, so that a link or a reload returns to it. */
export function useSelection(
  commands: readonly Reviewed[],
  opening: Reviewed,
): [number, (index: number) => void] {
  const { path, query, route } = useLocation();
  const [seq, setSeq] = useState(Number(query.at) || opening.seq);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (location.pathname === path) route(`${path}?at=${seq}`, true);
    }, ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [seq]);

  const within = (index: number): number => Math.min(Math.max(index, 0), commands.length - 1);
  return [
    within(commands.findLastIndex((command) => command.seq <= seq)),
    (index) => setSeq(commands[within(index)]?.seq ?? seq),
  ];
}
