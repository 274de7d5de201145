import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../boards/board.ts';
import { useSession } from '../shell/session.tsx';

/** Debounces the replay slider, so that dragging it does not fetch every position on the way. */
const DEBOUNCE = 60;
const RETRY_DELAY = 2000;

/** The game as it stood after event `at`. While that loads, the previous position is returned. */
export function useMoment(latest: Game, at: number): Game {
  const { api } = useSession();
  const [fetched, setFetched] = useState<Game>();
  const shown = useRef(latest);
  const ready = [latest, shown.current, fetched].find((game) => game?.seq === at);

  useEffect(() => {
    if (ready) return undefined;
    const leaving = new AbortController();
    let timer = window.setTimeout(fetchMoment, DEBOUNCE);
    function fetchMoment(): void {
      api.game({ id: latest.id, at }, { signal: leaving.signal }).then(setFetched, () => {
        if (!leaving.signal.aborted) timer = window.setTimeout(fetchMoment, RETRY_DELAY);
      });
    }
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [at, ready]);

  shown.current = ready ?? shown.current;
  return shown.current;
}
