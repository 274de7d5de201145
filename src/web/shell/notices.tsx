import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Client } from '../../client/index.ts';
import { useLoad } from '../parts/load.tsx';
import { useSession } from './session.tsx';
import { useVisible } from './visible.ts';

interface Notices {
  /** Increases when one of the player's games needs them or ends. Use it to trigger a reload. */
  readonly heard: number;
  /** How many games wait for the player's move or answer, not counting the one on screen. */
  readonly waiting: number;
}

/** The stream opens with every notice that is waiting, so a short delay lets one reload cover them all. */
const RELOAD_DELAY = 100;

const NoticesContext = createContext<Notices>({ heard: 0, waiting: 0 });

async function waitingIds(api: Client): Promise<string[]> {
  const pages = await Promise.all([api.games({ toAct: 'me' }), api.games({ invited: 'me' })]);
  return pages.flatMap(({ items }) => items.map(({ id }) => id));
}

export function NoticesProvider({ children }: { children: ComponentChildren }): VNode {
  const { api, player } = useSession();
  const { path } = useLocation();
  const visible = useVisible();
  const [heard, setHeard] = useState(0);

  useEffect(() => {
    if (!player || !visible) return undefined;
    const leaving = new AbortController();
    let timer: number | undefined;
    async function listen(): Promise<void> {
      for await (const { gameId } of api.notices({}, { signal: leaving.signal })) {
        // A game's own page follows it already.
        if (location.pathname === `/games/${gameId}`) continue;
        clearTimeout(timer);
        timer = window.setTimeout(() => setHeard((count) => count + 1), RELOAD_DELAY);
      }
    }
    // The error can be ignored: lists still load when they are opened, and only stop refreshing by themselves.
    listen().catch(() => undefined);
    return () => leaving.abort();
  }, [api, visible]);

  const { value: ids = [] } = useLoad(async () => (player ? waitingIds(api) : []), [api], [heard, path]);
  const waiting = ids.filter((id) => path !== `/games/${id}`).length;
  return <NoticesContext.Provider value={{ heard, waiting }}>{children}</NoticesContext.Provider>;
}

export function useNotices(): Notices {
  return useContext(NoticesContext);
}
