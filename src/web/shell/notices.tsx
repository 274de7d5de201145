import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Client, Schemas } from '../../client/index.ts';
import { useLoad } from '../parts/load.tsx';
import { refreshPage } from './refresh.ts';
import { serverNow } from './server-time.ts';
import { useSession } from './session.tsx';
import { useSubscription } from './subscription.ts';
import { useReloadWhileHidden } from './visible.ts';

type Summary = Schemas['GameSummary'];

interface Notices {
  /** How many games wait for the player's move or answer, not counting the one on screen. */
  readonly waiting: number;
  /** What competitions need of the player. */
  readonly inCompetitions: readonly Schemas['KeptNotice'][];
  /** Of those games, the one that will be lost on time first, if that is soon. */
  readonly pressing?: (Summary & { readonly deadline: string }) | undefined;
}

/** A deadline that is further off than this many milliseconds is no reason to interrupt. */
const SOON = 3_600_000;

const NoticesContext = createContext<Notices>({ waiting: 0, inCompetitions: [] });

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
  const { api, player, suspended } = useSession();
  const { path } = useLocation();

  useSubscription<{ gameId: string }>(suspended ? undefined : player?.id, {
    query: 'subscription { notices { gameId } }',
    onItem({ gameId }) {
      // A game's own page follows it already.
      if (location.pathname !== `/games/${gameId}`) refreshPage();
    },
    onGap: refreshPage,
  });

  const load = useLoad(async () => (player ? waitingGames(api) : []), [api], [path]);
  const duties = useLoad(async () => (player ? waitingInCompetitions(api) : []), [api]);
  useReloadWhileHidden(load.reload, player !== null);

  const elsewhere = (load.value ?? []).filter(({ id }) => path !== `/games/${id}`);
  const notices = {
    waiting: elsewhere.length,
    inCompetitions: duties.value ?? [],
    pressing: mostPressing(elsewhere),
  };
  return <NoticesContext.Provider value={notices}>{children}</NoticesContext.Provider>;
}

export function useNotices(): Notices {
  return useContext(NoticesContext);
}
