import type { Services } from '../services.ts';
import { Wakeup } from './wakeup.ts';

/**
 * A kind of log that can be followed, such as games' events or players' notices. Each log has a key, and its entries
 * are numbered. `Latest` is what an instance knows of the end of one.
 */
export interface Logs<Latest> {
  /** The pub/sub topic on which a log's growth is announced. */
  topicOf(key: string): string;
  /** The position of the last entry. */
  headOf(latest: Latest): number;
  /** Looks in the database, and calls the followers' `advance` or `cut` if the log has changed. */
  refresh(key: string): Promise<unknown>;
  /** Does the same for every followed log, in as few queries as it can. */
  refreshAll(keys: readonly string[]): Promise<unknown>;
}

/**
 * Reads some of the entries after the position `after`, and says at which position they end. `caughtUp` is true once
 * the reader has reached the end of the log. If this gives undefined, it is asked again shortly.
 */
export type ReadPage<Latest, Page> = (
  latest: Latest,
  after: number,
  caughtUp: boolean,
) => Promise<{ page: Page; end: number } | undefined>;

/** A log that has readers on this instance. They all share this entry. */
interface Followed<Latest> {
  latest: Latest;
  readonly readers: Set<Wakeup>;
  readonly stopListening: () => void;
  cut: boolean;
}

const POLL_INTERVAL = 1000;

/** A follower keeps only its last position, so there is no seam between what is stored and what is new. */
export class Followers<Latest> {
  private readonly followed = new Map<string, Followed<Latest>>();
  private polling = false;

  constructor(
    private readonly services: Pick<Services, 'pubSub' | 'report'>,
    private readonly logs: Logs<Latest>,
  ) {}

  latestOf(key: string): Latest | undefined {
    return this.followed.get(key)?.latest;
  }

  /** Wakes a log's readers, if `latest` is further on than what they know. */
  advance(key: string, latest: Latest): void {
    const log = this.followed.get(key);
    if (!log || this.logs.headOf(latest) <= this.logs.headOf(log.latest)) return;
    log.latest = latest;
    for (const reader of log.readers) reader.signal();
  }

  /** Ends every reader of a log whose stored history has changed, as after a restore. */
  cut(key: string): void {
    const log = this.followed.get(key);
    if (!log) return;
    log.cut = true;
    this.drop(key, log);
    for (const reader of log.readers) reader.signal();
  }

  /** The pages after the position `after`, in order, until `signal` aborts or the log is cut. */
  async *follow<Page>(
    { key, latest, after }: { key: string; latest: Latest; after: number },
    read: ReadPage<Latest, Page>,
    signal: AbortSignal,
  ): AsyncGenerator<Page> {
    const log = this.followed.get(key) ?? this.open(key, latest);
    const wakeup = new Wakeup();
    log.readers.add(wakeup);
    signal.addEventListener('abort', wakeup.signal);
    try {
      this.advance(key, latest);
      let caughtUp = false;
      for (let position = after; !signal.aborted && !log.cut;) {
        if (position >= this.logs.headOf(log.latest)) {
          caughtUp = true;
          await wakeup.wait();
          continue;
        }
        const next = await read(log.latest, position, caughtUp);
        if (!next) {
          await wakeup.wait(POLL_INTERVAL);
          continue;
        }
        position = next.end;
        if (!signal.aborted) yield next.page;
      }
    } finally {
      signal.removeEventListener('abort', wakeup.signal);
      log.readers.delete(wakeup);
      if (log.readers.size === 0 && !log.cut) this.drop(key, log);
    }
  }

  private open(key: string, latest: Latest): Followed<Latest> {
    const refresh = (): void => void this.logs.refresh(key).catch(this.services.report);
    const stopListening = this.services.pubSub.subscribe(this.logs.topicOf(key), refresh);
    const log = { latest, readers: new Set<Wakeup>(), stopListening, cut: false };
    this.followed.set(key, log);
    // Something may have been committed since `latest` was read.
    refresh();
    if (!this.polling) void this.poll();
    return log;
  }

  private drop(key: string, log: Followed<Latest>): void {
    log.stopListening();
    this.followed.delete(key);
  }

  /** A pub/sub message can be lost. */
  private async poll(): Promise<void> {
    this.polling = true;
    while (this.followed.size > 0) {
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL).unref());
      if (this.followed.size > 0)
        await this.logs.refreshAll([...this.followed.keys()]).catch(this.services.report);
    }
    this.polling = false;
  }
}
