import { pause } from '../../client/retry.ts';

/** Nothing announces a rename, a revoked app or a hidden scenario, so what is on screen is read again this often. */
const INTERVAL = 5000;
/** A slow read waits this many times its own length, so that open pages ease off a large view or a busy service. */
const REST_FACTOR = 5;
const LONGEST_INTERVAL = 20_000;
/** Notices come in bursts. Waiting this long lets one refresh cover them all. */
const DELAY = 100;

let wake = (): void => undefined;
let nextRefresh = new Promise<void>((resolve) => (wake = resolve));
let timer: number | undefined;

/** Has everything that this window shows read again now, without waiting for its interval. */
export function refreshPage(): void {
  timer ??= window.setTimeout(() => {
    timer = undefined;
    wake();
    nextRefresh = new Promise((resolve) => (wake = resolve));
  }, DELAY);
}

const otherWindows = new BroadcastChannel('umpire:refresh');

export function refreshOtherWindows(): void {
  otherWindows.postMessage(null);
}

/** Refreshes the page when another window asks, and when the player or the network comes back. */
export function listenForRefreshes(): void {
  otherWindows.addEventListener('message', refreshPage);
  document.addEventListener('visibilitychange', refreshPage);
  addEventListener('online', refreshPage);
}

/**
 * Calls `read` now, and again at each interval and each refresh, until it answers false or `signal` aborts. Calls never
 * overlap, and they wait while the tab is hidden.
 */
export async function keepReading(read: () => Promise<boolean>, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    // Taken first, since a refresh that comes during the read may be about something that the read missed.
    const refreshed = nextRefresh;
    const began = performance.now();
    if (!(await read())) return;
    const rest = Math.min(Math.max(INTERVAL, REST_FACTOR * (performance.now() - began)), LONGEST_INTERVAL);
    await Promise.race([refreshed, pause(rest, signal)]);
    while (document.hidden && !signal.aborted) await nextRefresh;
  }
}
