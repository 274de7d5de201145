import { setTimeout as sleep } from 'node:timers/promises';
import { batched } from '../../store/batch.ts';
import { isDiskFailure, isUnavailable } from '../../store/failures.ts';
import {
  addOutage,
  beat,
  markStorageFailing,
  readOutages,
  requireDiskSpace,
  type Outage,
  type Vantage,
} from '../../store/games/outages.ts';
import { repeat } from '../concurrency/repeat.ts';
import { Wakeup } from '../concurrency/wakeup.ts';
import { newId } from '../ids.ts';
import type { Services } from '../services.ts';

export interface HeartbeatTimes {
  /** The pause between beats while a clock is short, or a deadline is near. */
  readonly intervalMs: number;
  /** The longest pause at other times. */
  readonly quietIntervalMs: number;
  /** During a longer pause, an instance wakes this often, to notice if it has itself been held up. */
  readonly tickMs: number;
  /** A longer silence from every instance is an outage. A longer pause than `intervalMs` adds to it. */
  readonly toleranceMs: number;
  /** How long a timeout waits past its deadline, for a move that a shorter silence has held up. */
  readonly graceMs: number;
  /** How long an instance that was away waits to hear that another has been serving. */
  readonly answerMs: number;
}

const USUAL_TIMES: HeartbeatTimes = {
  intervalMs: 250,
  quietIntervalMs: 5000,
  tickMs: 1000,
  toleranceMs: 750,
  graceMs: 750,
  answerMs: 500,
};

/** Asks the other instances to write a beat at once. */
const BEAT_TOPIC = 'heartbeat';
const ANSWER_POLL_MS = 50;

/**
 * Finds the times when the service could not take a move. Every instance keeps checking that it could, so a gap between
 * these beats is an outage whatever caused it. An instance remembers its own last beat. To spare the disk, it writes one
 * to the row that all share only as often as the clocks need.
 */
export class Heartbeat {
  readonly times: HeartbeatTimes;
  private lastBeat: Date | undefined;
  /** The last beat before a request or a beat found the database unavailable or stalled. */
  private failingSince: Date | undefined;
  private readonly pause = new Wakeup();
  private pauseMs: number;
  /** By `performance.now()`. */
  private lastTick: number | undefined;

  constructor(
    private readonly services: Pick<Services, 'database' | 'now'>,
    times: Partial<HeartbeatTimes> = {},
  ) {
    this.times = { ...USUAL_TIMES, ...times };
    this.pauseMs = this.times.intervalMs;
  }

  /** Resolves once every outage before the call is on record. Calls that arrive together share a beat. */
  beat(): Promise<void> {
    return this.sharedBeat({ mustWrite: false });
  }

  private readonly sharedBeat = batched<{ mustWrite: boolean }, undefined>(async (calls) => {
    const { database, now } = this.services;
    const { intervalMs, toleranceMs } = this.times;
    if (this.mayHaveMissedOthers()) await this.noteFailure(this.hearFromOthers());
    const { failingSince } = this;
    const vantage = this.vantage();
    const { at, lastBeat } = vantage;
    const mustWrite = calls.some((call) => call.mustWrite);
    try {
      const beating = beat(database.prisma, { ...vantage, failingSince, mustWrite, outageId: newId() });
      this.setPace(await this.noteFailure(beating));
    } catch (error) {
      if (isDiskFailure(error)) await markStorageFailing(database.prisma);
      throw error;
    }
    // A beat that is written can be overtaken by a later one that is not.
    if (this.lastBeat === lastBeat || at > (this.lastBeat ?? at)) this.lastBeat = at;
    // A beat that was slow to land was sent while the outage was still on, so the next one records the rest of it.
    const tookMs = now().getTime() - at.getTime();
    if (failingSince) this.failingSince = tookMs > intervalMs ? at : undefined;
    else if (tookMs > toleranceMs) this.failingSince ??= lastBeat;
    return calls.map(() => undefined);
  });

  private tickMs(): number {
    return Math.min(this.pauseMs, Math.max(this.times.tickMs, this.times.intervalMs));
  }

  /** A pause between beats is no outage, unless a late tick shows that this instance was held up during it. */
  private vantage(): Vantage {
    const slackMs = this.times.toleranceMs - this.times.intervalMs;
    const wasHeldUp = performance.now() - (this.lastTick ?? Infinity) > this.tickMs() + slackMs;
    const toleranceMs = (wasHeldUp ? this.tickMs() : this.pauseMs) + slackMs;
    return { at: this.services.now(), lastBeat: this.lastBeat, toleranceMs };
  }

  /** True if the next tick would be too late. */
  private isBeatDue(): boolean {
    const { at, lastBeat, toleranceMs } = this.vantage();
    if (!lastBeat || this.failingSince) return true;
    return Math.abs(at.getTime() - lastBeat.getTime()) >= Math.min(toleranceMs, this.pauseMs - this.tickMs());
  }

  /** True if this instance has been away, while others may have been serving without writing a beat. */
  private mayHaveMissedOthers(): boolean {
    if (this.services.database.kind !== 'server') return false;
    const { at, lastBeat, toleranceMs } = this.vantage();
    return !lastBeat || (this.isQuiet() && at.getTime() - lastBeat.getTime() > toleranceMs);
  }

  /** Gives any other instance a moment to write a beat, so that a quiet time is not taken for an outage. */
  private async hearFromOthers(): Promise<void> {
    const { database, now } = this.services;
    const giveUpAt = performance.now() + this.times.answerMs;
    while (performance.now() < giveUpAt && (await this.outagesSince(now())).length > 0) {
      database.changes.announce(BEAT_TOPIC);
      await sleep(ANSWER_POLL_MS);
    }
  }

  private isQuiet(): boolean {
    return this.pauseMs > this.times.intervalMs;
  }

  private setPace(spacingMs: number | null): void {
    const { intervalMs, quietIntervalMs } = this.times;
    const pauseMs = Math.max(intervalMs, Math.min(spacingMs ?? Infinity, quietIntervalMs));
    // The longer pause that is under way would now count as an outage.
    if (pauseMs < this.pauseMs) this.pause.signal();
    this.pauseMs = pauseMs;
  }

  /** Writes a beat now, unless this instance is already writing them at its quickest. */
  private async catchUp(): Promise<void> {
    // A failure is left to the regular beats, which report it and record its outage.
    if (this.isQuiet()) await this.sharedBeat({ mustWrite: true }).catch(() => undefined);
  }

  /** Call it once a game's clock has started, so that every instance at once beats as often as that clock needs. */
  noteNewClock(): void {
    this.services.database.changes.announce(BEAT_TOPIC);
    void this.catchUp();
  }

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
    const stop = repeat(
      () => intervalMs / 4,
      () => this.beat().then(check).catch(ignore),
    );
    return () => stop().then(check).catch(ignore);
  }

  outagesSince(since: Date): Promise<Outage[]> {
    return readOutages(this.services.database.prisma, since, this.vantage());
  }

  /** Beats once, and then until the function that it gives is called. That writes a last beat, to say when it stopped. */
  async start(report: Services['report']): Promise<() => Promise<void>> {
    // The job runner already logs each second that the database is away. It does not notice a full disk.
    const isLogged = (error: unknown): boolean => isUnavailable(error) && !isDiskFailure(error);
    const tryBeat = (): Promise<unknown> =>
      this.beat().catch((error: unknown) => isLogged(error) || report(error));
    const tick = async (): Promise<void> => {
      if (this.isBeatDue()) await tryBeat();
      this.lastTick = performance.now();
    };
    await tick();
    const stopListening = this.services.database.changes.listen((topic) => {
      if (topic === BEAT_TOPIC) void this.catchUp();
    });
    const stopBeating = repeat(() => this.tickMs(), tick, this.pause);
    return async () => {
      stopListening();
      await stopBeating();
      if (!this.failingSince) await this.catchUp();
    };
  }
}
