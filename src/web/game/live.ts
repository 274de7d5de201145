import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Client, Schemas } from '../../client/index.ts';
import type { Game, GameEvent } from '../boards/board.ts';
import { collect } from '../parts/list.ts';
import { useLoad, type Load } from '../parts/load.tsx';
import { useSession } from '../shell/session.tsx';
import { useSubscription } from '../shell/subscription.ts';
import { useReloadWhileHidden } from '../shell/visible.ts';

/** A game, with every event and remark up to it. */
export interface GameHistory {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  readonly remarks: readonly Schemas['Remark'][];
  /** How often a restored backup has taken events away. Whatever was remembered about the game is then wrong. */
  readonly restores: number;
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

export function hasEnded({ status }: Game): boolean {
  return status === 'finished' || status === 'cancelled';
}

/** Keeps a game's history up to date, fetching only the events and remarks that it lacks. */
class HistoryCache {
  private events: GameEvent[] = [];
  private remarks: Schemas['Remark'][] = [];
  private readWhen = '';
  private restores = 0;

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
    // The end reveals every secret, and remarks name the players, so either change outdates what was read before it.
    const now = JSON.stringify([hasEnded(game), game.seats.map(({ player }) => player?.name)]);
    const known = this.events;
    if (now !== this.readWhen) [this.events, this.remarks, this.readWhen] = [[], [], now];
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
    const differs = ({ seq, hash }: GameEvent): boolean => (known[seq - 1]?.hash ?? hash) !== hash;
    if (game.seq < (last?.seq ?? 0) || newEvents.some(differs)) {
      [this.events, this.remarks] = [[], []];
      this.restores++;
      return this.load();
    }
    for (const event of newEvents) events[event.seq - 1] = event;
    for (const remark of newRemarks) remarks[remark.seq - 1] = remark;
    const { restores } = this;
    return { game, events: events.slice(0, game.seq), remarks: remarks.slice(0, game.seq), restores };
  }
}

export function useLive(gameId: string): Live {
  const { api } = useSession();
  const cache = useMemo(() => new HistoryCache(api, gameId), [api, gameId]);
  const [receivedSeq, setReceivedSeq] = useState(0);
  const { value, error, reload } = useLoad(() => cache.load(), [gameId], [cache]);
  const running = value !== undefined && !hasEnded(value.game);

  function receive(events: readonly GameEvent[]): void {
    cache.receive(events);
    setReceivedSeq((last) => Math.max(last, events.at(-1)?.seq ?? 0));
  }

  const restores = value?.restores;
  useEffect(() => setReceivedSeq(0), [restores]);

  const connected = useSubscription<{ seq: number }>(running ? `${gameId} ${restores}` : undefined, {
    query: GAME_EVENTS,
    variables: () => ({ gameId, after: cache.last?.seq, afterHash: cache.last?.hash }),
    onItem: ({ seq }) => setReceivedSeq((last) => Math.max(last, seq)),
    onGap() {
      setReceivedSeq(0);
      reload();
    },
  });

  useReloadWhileHidden(reload, running);

  // One reload at a time: each response runs this effect again, so the page still updates during fast play.
  // A move made between the reads of the game and of its events is in the cache, so the stream does not tell of it.
  const knownSeq = Math.max(receivedSeq, cache.last?.seq ?? 0);
  const behind = value !== undefined && value.game.seq < knownSeq && error === undefined;
  useEffect(() => {
    if (!behind) return undefined;
    const timer = setTimeout(reload, RELOAD_DELAY);
    return () => clearTimeout(timer);
  }, [behind, value]);

  return { value, error, reload, connected: !running || (connected && error === undefined), receive };
}
