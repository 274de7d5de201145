import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../boards/board.ts';
import { useSession } from '../shell/session.tsx';
import { hasEnded } from './live.ts';

/** Debounces the replay slider, so that dragging it does not fetch every position on the way. */
const DEBOUNCE = 60;
const RETRY_DELAY = 2000;
/** How many milliseconds a position may take to come, before the page admits that it is showing another. */
const PATIENCE = 500;

interface Moment {
  /** While the position that was asked for loads, this is the previous one. */
  readonly shown: Game;
  /** The position is overdue, so whatever describes the table must describe `shown`. */
  readonly late: boolean;
}

/** The game as it stood after event `at`. */
export function useMoment(latest: Game, at: number): Moment {
  const { api } = useSession();
  const ended = hasEnded(latest);
  // The end reveals every secret, so a position that was fetched before it is fetched again.
  const [fetched, setFetched] = useState<{ game: Game; ended: boolean }>();
  const [overdue, setOverdue] = useState(false);
  const last = useRef({ game: latest, ended });
  const ready = [{ game: latest, ended }, last.current, fetched].find(
    (position) => position?.game.seq === at && position.ended === ended,
  );
  const waiting = ready === undefined;

  useEffect(() => {
    if (!waiting) return undefined;
    const leaving = new AbortController();
    let timer = window.setTimeout(fetchMoment, DEBOUNCE);
    function fetchMoment(): void {
      api.game({ id: latest.id, at }, { signal: leaving.signal }).then(
        (game) => setFetched({ game, ended }),
        () => {
          if (!leaving.signal.aborted) timer = window.setTimeout(fetchMoment, RETRY_DELAY);
        },
      );
    }
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [at, ended, waiting]);

  useEffect(() => {
    setOverdue(false);
    if (!waiting) return undefined;
    const timer = setTimeout(() => setOverdue(true), PATIENCE);
    return () => clearTimeout(timer);
  }, [waiting]);

  last.current = ready ?? last.current;
  return { shown: last.current.game, late: waiting && (overdue || !navigator.onLine) };
}
