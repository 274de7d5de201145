import { useEffect, useMemo, useState } from 'preact/hooks';
import { UmpireError, type Client, type Schemas } from '../../client/index.ts';
import type { Game, GameEvent } from '../boards/board.ts';
import { collect } from '../parts/list.ts';
import { useLoad, type Load } from '../parts/load.tsx';
import { useSession } from '../shell/session.tsx';
import { useVisible } from '../shell/visible.ts';

/** A game, with every event and remark up to it. */
export interface GameHistory {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  readonly remarks: readonly Schemas['Remark'][];
}

export interface Live extends Load<GameHistory> {
  readonly connected: boolean;
  /** Takes the events that a command answered with, ahead of the stream. */
  readonly hear: (events: readonly GameEvent[]) => void;
}

const LONGEST_PAGE = 1000;
/** A command's events come one at a time, and one look serves them all. */
const GATHERING = 25;
const SECOND_TRY = 3000;
/** A tab that is out of sight has no stream, and looks this often so that its title can say whose move it is. */
const GLANCE = 20_000;

export function hasEnded({ status }: Game): boolean {
  return status === 'finished' || status === 'cancelled';
}

/** Keeps a chronicle up to date, fetching only what it has not heard. */
class Chronicler {
  private readonly events: GameEvent[] = [];
  private readonly remarks: Schemas['Remark'][] = [];

  constructor(
    private readonly api: Client,
    private readonly gameId: string,
  ) {}

  get lastHeard(): number {
    return this.events.length;
  }

  hear(events: readonly GameEvent[]): void {
    for (const event of events) if (event.seq === this.lastHeard + 1) this.events.push(event);
  }

  async look(): Promise<GameHistory> {
    const { api, gameId, events, remarks } = this;
    const game = await api.game({ id: gameId });
    const from = (known: readonly unknown[]): { gameId: string; after: number; limit: number } => ({
      gameId,
      after: known.length,
      limit: LONGEST_PAGE,
    });
    const [newEvents, newRemarks] = await Promise.all([
      events.length < game.seq ? collect(api.all('events', from(events))) : [],
      remarks.length < game.seq ? collect(api.all('commentary', from(remarks))) : [],
    ]);
    this.hear(newEvents);
    for (const remark of newRemarks) remarks[remark.seq - 1] = remark;
    return { game, events: events.slice(0, game.seq), remarks: remarks.slice(0, game.seq) };
  }
}

export function useLive(gameId: string): Live {
  const { api } = useSession();
  const visible = useVisible();
  const chronicler = useMemo(() => new Chronicler(api, gameId), [api, gameId]);
  const [heard, setHeard] = useState(0);
  const [connected, setConnected] = useState(true);
  const load = useLoad(() => chronicler.look(), [gameId], [chronicler]);
  const { error, reload } = load;
  // A private game is gone from the page as soon as its player signs out.
  const value = error instanceof UmpireError && error.code === 'not-found' ? undefined : load.value;
  const running = value !== undefined && !hasEnded(value.game);

  function hear(events: readonly GameEvent[]): void {
    chronicler.hear(events);
    setHeard((last) => Math.max(last, events.at(-1)?.seq ?? 0));
  }

  useEffect(() => {
    if (!running || !visible) return undefined;
    const leaving = new AbortController();
    const options = { signal: leaving.signal, onConnection: setConnected };
    let timer: number | undefined;
    async function listen(): Promise<void> {
      try {
        for await (const event of api.gameEvents({ gameId, after: chronicler.lastHeard }, options))
          hear([event]);
      } catch {
        setConnected(false);
        if (!leaving.signal.aborted) timer = window.setTimeout(listen, SECOND_TRY);
      }
    }
    void listen();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [chronicler, running, visible]);

  useEffect(() => {
    if (!running || visible) return undefined;
    const timer = setInterval(reload, GLANCE);
    return () => clearInterval(timer);
  }, [running, visible]);

  // One look at a time: each answer brings this round again, so fast play cannot starve the page.
  const behind = value !== undefined && (value.game.seq < heard || error !== undefined);
  useEffect(() => {
    if (!behind) return undefined;
    const timer = setTimeout(reload, error === undefined ? GATHERING : SECOND_TRY);
    return () => clearTimeout(timer);
  }, [behind, value, error]);

  return { value, error, reload, connected: !running || (connected && error === undefined), hear };
}
