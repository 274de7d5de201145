import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Client, Schemas } from '../../client/index.ts';
import { useLoad } from '../parts/load.tsx';
import { serverNow } from './server-time.ts';
import { useSession } from './session.tsx';
import { useSubscription } from './subscription.ts';
import { HIDDEN_POLL_INTERVAL, useVisible } from './visible.ts';

type Summary = Schemas['GameSummary'];

interface Notices {
  /** Increases with each notice to the player. Use it to trigger a reload. */
  readonly heard: number;
  /** How many games wait for the player's move or answer, not counting the one on screen. */
  readonly waiting: number;
  /** What competitions need of the player. */
  readonly inCompetitions: readonly Schemas['KeptNotice'][];
  /** Of those games, the one that will be lost on time first, if that is soon. */
  readonly pressing?: (Summary & { readonly deadline: string }) | undefined;
}

/** The stream opens with every notice that is waiting, so a short delay lets one reload cover them all. */
const RELOAD_DELAY = 100;
/** A deadline that is further off than this many milliseconds is no reason to interrupt. */
const SOON = 3_600_000;

const NoticesContext = createContext<Notices>({ heard: 0, waiting: 0, inCompetitions: [] });

async function waitingGames(api: Client): Promise<Summary[]> {
  const pages = await Promise.all([api.games({ toAct: 'me' }), api.games({ invited: 'me' })]);
  return pages.flatMap(({ items }) => items);
}

async function waitingInCompetitions(api: Client): Promise<Notices['inCompetitions']> {
  const { items } = await api.myNotices({ waiting: true });
  return items.filter(({ gameId }) => gameId === '');
}

function mostPressing(games: readonly Summary[]): Notices['pressing'] {
  return games
    .flatMap(({ deadline, ...game }) => (deadline === null ? [] : { ...game, deadline }))
    .filter(({ deadline }) => Date.parse(deadline) - serverNow() < SOON)
    .sort((a, b) => a.deadline.localeCompare(b.deadline))[0];
}

export function NoticesProvider({ children }: { children: ComponentChildren }): VNode {
  const { api, player } = useSession();
  const { path } = useLocation();
  const visible = useVisible();
  const [heard, setHeard] = useState(0);

  const timer = useRef<number | undefined>(undefined);
  function hear(): void {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setHeard((count) => count + 1), RELOAD_DELAY);
  }
  useSubscription<{ gameId: string }>(player?.id, {
    query: 'subscription { notices { gameId } }',
    onItem({ gameId }) {
      // A game's own page follows it already.
      if (location.pathname !== `/games/${gameId}`) hear();
    },
    onGap: hear,
  });

  const load = useLoad(async () => (player ? waitingGames(api) : []), [api], [heard, path, visible]);
  const duties = useLoad(
    async () => (player ? waitingInCompetitions(api) : []),
    [api],
    [heard, path, visible],
  );
  useEffect(() => {
    if (visible) return undefined;
    const timer = setInterval(load.reload, HIDDEN_POLL_INTERVAL);
    return () => clearInterval(timer);
  }, [visible]);

  const elsewhere = (load.value ?? []).filter(({ id }) => path !== `/games/${id}`);
  const notices = {
    heard,
    waiting: elsewhere.length,
    inCompetitions: duties.value ?? [],
    pressing: mostPressing(elsewhere),
  };
  return <NoticesContext.Provider value={notices}>{children}</NoticesContext.Provider>;
}

export function useNotices(): Notices {
  return useContext(NoticesContext);
}
