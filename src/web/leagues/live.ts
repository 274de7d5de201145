import { useEffect, useState } from 'preact/hooks';
import type { Client } from '../../client/index.ts';
import { useLoad, type Load } from '../parts/load.tsx';
import { useSession } from '../shell/session.tsx';
import { useVisible } from '../shell/visible.ts';
import type { Competition, Entrant } from './current.ts';

export interface Look {
  readonly competition: Competition;
  readonly entrants: readonly Entrant[];
}

/** Events can come in a burst, as in an import. Waiting this long lets one reload cover them all. */
const RELOAD_DELAY = 80;
const RETRY_DELAY = 3000;

/** The entrants are fetched second, so that they are no older than `seq`. */
async function look(api: Client, id: string): Promise<Look> {
  const competition = await api.competition({ id });
  return { competition, entrants: (await api.entrants({ competitionId: id })).items };
}

/** Streams only the competition's history, so that one connection tells every view on the page when to reload. */
export function useLiveCompetition(competitionId: string): Load<Look> & { readonly connected: boolean } {
  const { api } = useSession();
  const visible = useVisible();
  const load = useLoad(() => look(api, competitionId), [competitionId], [api]);
  const seq = load.value?.competition.seq;
  const [heard, setHeard] = useState(0);
  const [connected, setConnected] = useState(true);
  const [attempts, setAttempts] = useState(0);

  useEffect(() => {
    if (seq === undefined || !visible) return undefined;
    const leaving = new AbortController();
    const { signal } = leaving;
    async function listen(after: number): Promise<void> {
      const entries = api.liveHistory({ competitionId, after }, { signal, onConnection: setConnected });
      for await (const entry of entries) setHeard(entry.seq);
    }
    listen(seq).catch(() => {
      setConnected(false);
      setTimeout(() => signal.aborted || setAttempts(attempts + 1), RETRY_DELAY);
    });
    return () => leaving.abort();
  }, [api, competitionId, seq === undefined, visible, attempts]);

  const stale = seq !== undefined && seq < heard;
  useEffect(() => {
    const timer = stale ? setTimeout(load.reload, load.error ? RETRY_DELAY : RELOAD_DELAY) : undefined;
    return () => clearTimeout(timer);
  }, [stale, load.value, load.error]);

  return { ...load, connected };
}
