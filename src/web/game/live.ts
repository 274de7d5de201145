import { useEffect, useMemo, useState } from 'preact/hooks';
import { UmpireError, type Client, type Schemas } from '../../client/index.ts';
import type { Game, GameEvent } from '../boards/board.ts';
import { collect } from '../parts/list.ts';
import { useLoad, type Load } from '../parts/load.tsx';
import { useSession } from '../shell/session.tsx';
import { useSubscription } from '../shell/subscription.ts';
import { HIDDEN_POLL_INTERVAL, useVisible } from '../shell/visible.ts';

/** A game, with every event and remark up to it. */
export interface GameHistory {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  readonly remarks: readonly Schemas['Remark'][];
}

export interface Live extends Load<GameHistory> {
  readonly connected: boolean;
  /** Takes the events that a command answered with, ahead of the stream. */
  readonly receive: (events: readonly GameEvent[]) => void;
}

const GAME_EVENTS = `subscription ($gameId: String!, $after: Int, $afterHash: String) {
  gameEvents(gameId: $gameId, after: $after, afterHash: $afterHash) { seq }
}`;

const LONGEST_PAGE = 1000;
/** A command's events arrive in a burst. Waiting this long lets one reload cover them all. */
const RELOAD_DELAY = 25;
const RETRY_DELAY = 3000;
const CLOCK_POLL_INTERVAL = { least: 2000, most: 60_000 };

export function hasEnded({ status }: Game): boolean {
  return status === 'finished' || status === 'cancelled';
}

/** Keeps a game's history up to date, fetching only the events and remarks that it lacks. */
class HistoryCache {
  private events: GameEvent[] = [];
  private remarks: Schemas['Remark'][] = [];
  private ended = false;

  constructor(
    private readonly api: Client,
    private readonly gameId: string,
  ) {}

  get last(): GameEvent | undefined {
    return this.events.at(-1);
  }

  receive(events: readonly GameEvent[]): void {
    for (const event of events) if (event.seq === this.events.length + 1) this.events.push(event);
  }

  async load(): Promise<GameHistory> {
    const { api, gameId, last } = this;
    const game = await api.game({ id: gameId });
    // The end reveals every secret, so what was read before it is out of date.
    if (hasEnded(game) && !this.ended) [this.events, this.remarks, this.ended] = [[], [], true];
    const { events, remarks } = this;
    const from = (after: number): { gameId: string; after: number; limit: number } => ({
      gameId,
      after,
      limit: LONGEST_PAGE,
    });
    // The last event is read again, to see that a restored backup has not replaced it.
    const overlap = Math.max(Math.min(events.length, game.seq) - 1, 0);
    const [newEvents, newRemarks] = await Promise.all([
      events[game.seq - 1]?.hash === game.hash ? [] : collect(api.all('events', from(overlap))),
      remarks.length < game.seq ? collect(api.all('commentary', from(remarks.length))) : [],
    ]);
    const differs = ({ seq, hash }: GameEvent): boolean => (events[seq - 1]?.hash ?? hash) !== hash;
    if (game.seq < (last?.seq ?? 0) || newEvents.some(differs)) {
      [this.events, this.remarks] = [[], []];
      return this.load();
    }
    for (const event of newEvents) events[event.seq - 1] = event;
    for (const remark of newRemarks) remarks[remark.seq - 1] = remark;
    return { game, events: events.slice(0, game.seq), remarks: remarks.slice(0, game.seq) };
  }
}

export function useLive(gameId: string): Live {
  const { api } = useSession();
  const visible = useVisible();
  const cache = useMemo(() => new HistoryCache(api, gameId), [api, gameId]);
  const [receivedSeq, setReceivedSeq] = useState(0);
  const load = useLoad(() => cache.load(), [gameId], [cache]);
  const { error, reload } = load;
  // A private game is gone from the page as soon as its player signs out.
  const value = error instanceof UmpireError && error.code === 'not-found' ? undefined : load.value;
  const running = value !== undefined && !hasEnded(value.game);

  function receive(events: readonly GameEvent[]): void {
    cache.receive(events);
    setReceivedSeq((last) => Math.max(last, events.at(-1)?.seq ?? 0));
  }

  const connected = useSubscription<{ seq: number }>(running ? gameId : undefined, {
    query: GAME_EVENTS,
    variables: () => ({ gameId, after: cache.last?.seq, afterHash: cache.last?.hash }),
    onItem: ({ seq }) => setReceivedSeq((last) => Math.max(last, seq)),
    onGap() {
      setReceivedSeq(0);
      reload();
    },
  });

  useEffect(() => {
    if (!running || visible) return undefined;
    const timer = setInterval(reload, HIDDEN_POLL_INTERVAL);
    return () => clearInterval(timer);
  }, [running, visible]);

  // No event says that time was given back after an outage, so a clock is read again, more often as it runs down.
  useEffect(() => {
    const deadline = value?.game.deadline;
    if (!deadline || !visible) return undefined;
    const { least, most } = CLOCK_POLL_INTERVAL;
    const timer = setTimeout(
      reload,
      Math.min(Math.max((Date.parse(deadline) - Date.now()) / 2, least), most),
    );
    return () => clearTimeout(timer);
  }, [value, visible]);

  // One reload at a time: each response runs this effect again, so the page still updates during fast play.
  // A move made between the reads of the game and of its events is in the cache, so the stream does not tell of it.
  const knownSeq = Math.max(receivedSeq, cache.last?.seq ?? 0);
  const behind = value !== undefined && (value.game.seq < knownSeq || error !== undefined);
  useEffect(() => {
    if (!behind) return undefined;
    const timer = setTimeout(reload, error === undefined ? RELOAD_DELAY : RETRY_DELAY);
    return () => clearTimeout(timer);
  }, [behind, value, error]);

  return { value, error, reload, connected: !running || (connected && error === undefined), receive };
}
