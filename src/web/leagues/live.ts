import { useEffect, useRef, useState } from 'preact/hooks';
import type { Client } from '../../client/index.ts';
import { useLoad, type Load } from '../parts/load.tsx';
import { useSession } from '../shell/session.tsx';
import { useSubscription } from '../shell/subscription.ts';
import type { Competition, Entrant } from './current.ts';

export interface Look {
  readonly competition: Competition;
  readonly entrants: readonly Entrant[];
}

const LIVE_HISTORY = `subscription ($competitionId: String!, $after: Int) {
  liveHistory(competitionId: $competitionId, after: $after) { seq }
}`;

/** Events can come in a burst, as in an import. Waiting this long lets one reload cover them all. */
const RELOAD_DELAY = 80;

/** The entrants are fetched second, so that they are no older than `seq`. */
async function look(api: Client, id: string): Promise<Look> {
  const competition = await api.competition({ id });
  return { competition, entrants: (await api.entrants({ competitionId: id })).items };
}

interface LiveCompetition extends Load<Look> {
  readonly connected: boolean;
  /** How often a restored backup has taken events away. Whatever was remembered about the competition is then wrong. */
  readonly restores: number;
}

/** Streams only the competition's history, so that one subscription tells every view on the page when to reload. */
export function useLiveCompetition(competitionId: string): LiveCompetition {
  const { api } = useSession();
  const load = useLoad(() => look(api, competitionId), [competitionId], [api]);
  const seq = load.value?.competition.seq;
  const seen = useRef({ seq: 0, restores: 0 });
  if (seq !== undefined)
    seen.current = { seq, restores: seen.current.restores + Number(seq < seen.current.seq) };
  const { restores } = seen.current;
  const [heard, setHeard] = useState(0);
  useEffect(() => setHeard(0), [restores]);
  const connected = useSubscription<{ seq: number }>(
    seq === undefined ? undefined : `${competitionId} ${restores}`,
    {
      query: LIVE_HISTORY,
      variables: () => ({ competitionId, after: seq }),
      onItem: (entry) => setHeard(entry.seq),
      onGap() {
        setHeard(0);
        load.reload();
      },
    },
  );

  const stale = seq !== undefined && seq < heard && load.error === undefined;
  useEffect(() => {
    const timer = stale ? setTimeout(load.reload, RELOAD_DELAY) : undefined;
    return () => clearTimeout(timer);
  }, [stale, load.value]);

  return { ...load, restores, connected: connected && load.error === undefined };
}
