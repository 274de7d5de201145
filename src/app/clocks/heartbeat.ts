import { batched } from '../../store/batch.ts';
import { isDiskFailure, isUnavailable } from '../../store/failures.ts';
import {
  addOutage,
  beat,
  markStorageFailing,
  readOutages,
  requireDiskSpace,
  type Outage,
} from '../../store/games/outages.ts';
import { Wakeup } from '../concurrency/wakeup.ts';
import { newId } from '../ids.ts';
import type { Services } from '../services.ts';

export interface HeartbeatTimes {
  readonly intervalMs: number;
  /** A longer silence from every instance is an outage. */
  readonly toleranceMs: number;
  /** How long a timeout waits past its deadline, for a move that a shorter silence has held up. */
  readonly graceMs: number;
}

const USUAL_TIMES: HeartbeatTimes = { intervalMs: 250, toleranceMs: 750, graceMs: 750 };

/** Does `work` after each pause of `pauseMs`, until the function that it gives is called. */
function repeat(pauseMs: number, work: () => Promise<unknown>): () => Promise<void> {
  const pause = new Wakeup();
  let stopped = false;
  const loop = (async () => {
    while (!stopped) {
      await pause.wait(pauseMs);
      if (!stopped) await work();
    }
  })();
  return () => {
    stopped = true;
    pause.signal();
    return loop;
  };
}

/**
 * Finds the times when the service could not take a move. Every instance keeps writing the time to one row, as a move
 * would be written, so a gap is an outage whatever caused it.
 */
export class Heartbeat {
  private lastBeat: Date | undefined;
  /** The last beat before a request or a beat found the database unavailable or stalled. */
  private failingSince: Date | undefined;

  constructor(
    private readonly services: Pick<Services, 'database' | 'now'>,
    readonly times = USUAL_TIMES,
  ) {}

  /** Resolves once every outage before the call is on record. Calls that arrive together share a beat. */
  beat(): Promise<void> {
    return this.sharedBeat(undefined);
  }

  private readonly sharedBeat = batched<undefined, undefined>(async (calls) => {
    const { database, now } = this.services;
    const { intervalMs, toleranceMs } = this.times;
    const { failingSince, lastBeat } = this;
    const at = now();
    try {
      await this.noteFailure(beat(database.prisma, { at, toleranceMs, failingSince, outageId: newId() }));
    } catch (error) {
      if (isDiskFailure(error)) await markStorageFailing(database.prisma);
      throw error;
    }
    this.lastBeat = at;
    // A beat that was slow to land was sent while the outage was still on, so the next one records the rest of it.
    const tookMs = now().getTime() - at.getTime();
    if (failingSince) this.failingSince = tookMs > intervalMs ? at : undefined;
    else if (tookMs > toleranceMs) this.failingSince ??= lastBeat;
    return calls.map(() => undefined);
  });

  /** Throws unless a move could be stored now. It finds a full disk even before any write has failed. */
  async requireStorage(): Promise<void> {
    await this.sharedDiskCheck(undefined);
    await this.beat();
  }

  private readonly sharedDiskCheck = batched<undefined, undefined>(async (calls) => {
    await this.noteFailure(requireDiskSpace(this.services.database.prisma));
    return calls.map(() => undefined);
  });

  /**
   * If `work` finds the database unavailable, beats fail until a move could be stored, and the first to succeed records
   * an outage, however short.
   */
  async noteFailure<Value>(work: Promise<Value>): Promise<Value> {
    try {
      return await work;
    } catch (error) {
      if (isUnavailable(error)) this.failingSince ??= this.lastBeat;
      throw error;
    }
  }

  /**
   * Records as an outage each stall of this instance that is longer than a beat's interval, until the function that it
   * gives is called. The heartbeat alone would miss a short stall, and any stall while another instance keeps beating.
   */
  watchForStalls(): () => Promise<void> {
    const { database, now } = this.services;
    const { intervalMs } = this.times;
    let startedAt = now();
    const check = async (): Promise<void> => {
      const span = { startedAt, endedAt: now() };
      startedAt = span.endedAt;
      if (span.endedAt.getTime() - span.startedAt.getTime() > intervalMs)
        await addOutage(database.prisma, newId(), span);
    };
    // A failure is left to the regular beats, which report it and record its outage.
    const ignore = (): void => undefined;
    const stop = repeat(intervalMs / 4, () => this.beat().then(check).catch(ignore));
    return () => stop().then(check).catch(ignore);
  }

  outagesSince(since: Date): Promise<Outage[]> {
    const { database, now } = this.services;
    return readOutages(database.prisma, since, now(), this.times.toleranceMs);
  }

  /** Beats once, and then until the function that it gives is called. */
  async start(report: Services['report']): Promise<() => Promise<void>> {
    // The job runner already logs each second that the database is away. It does not notice a full disk.
    const isLogged = (error: unknown): boolean => isUnavailable(error) && !isDiskFailure(error);
    const tryBeat = (): Promise<unknown> =>
      this.beat().catch((error: unknown) => isLogged(error) || report(error));
    await tryBeat();
    return repeat(this.times.intervalMs, tryBeat);
  }
}
