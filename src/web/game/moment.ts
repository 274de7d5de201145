import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../boards/board.ts';
import { useSession } from '../shell/session.tsx';

/** A slider passes many moments on its way to one. */
const SETTLING = 60;
const SECOND_TRY = 2000;

/** The game as it stood after event `at`. Until that has come, it is the last moment shown. */
export function useMoment(latest: Game, at: number): Game {
  const { api } = useSession();
  const [fetched, setFetched] = useState<Game>();
  const shown = useRef(latest);
  const ready = [latest, shown.current, fetched].find((game) => game?.seq === at);

  useEffect(() => {
    if (ready) return undefined;
    const leaving = new AbortController();
    let timer = window.setTimeout(fetchMoment, SETTLING);
    function fetchMoment(): void {
      api.game({ id: latest.id, at }, { signal: leaving.signal }).then(setFetched, () => {
        if (!leaving.signal.aborted) timer = window.setTimeout(fetchMoment, SECOND_TRY);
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
