import { setImmediate as afterPendingWork, setTimeout as sleep } from 'node:timers/promises';

/** A request is large from this many events or rows. */
const LARGE_SIZE = 1000;
/** Long enough for a command that was held up to make all its trips to the database. */
const LONGEST_REST_MS = 100;

/**
 * A large request holds up everyone else while it computes, and on the embedded database while it writes. So they run
 * one at a time, with a rest after each, and a bystander waits behind only one of them.
 */
export class LargeRequests {
  private free: Promise<void> = Promise.resolve();

  constructor(private readonly heartbeat: { watchForStalls(): () => Promise<void> }) {}

  /** Runs `work` at once if its `size` is small, and otherwise in its turn. */
  run<Value>(size: number, work: () => Promise<Value>): Promise<Value> {
    if (size < LARGE_SIZE) return work();
    return new Promise((resolve, reject) => {
      const answer = (): Promise<void> => Promise.resolve().then(work).then(resolve, reject);
      this.free = this.free.then(() => this.takeTurn(answer));
    });
  }

  private async takeTurn(answer: () => Promise<void>): Promise<void> {
    const began = performance.now();
    const stopWatching = this.heartbeat.watchForStalls();
    await answer();
    // The caller now turns the answer into a reply, which is part of the turn too.
    await afterPendingWork();
    await stopWatching();
    await sleep(Math.min(performance.now() - began, LONGEST_REST_MS));
  }
}
