import { UmpireError } from './error.ts';

const FIRST_DELAY = 250;
const LONGEST_DELAY = 8000;
/** Enough to outlast one rate limit, which is counted by the minute. */
const LONGEST_TOTAL_WAIT = 90_000;

/** No answer, a rate limit, or a service or its gateway that is briefly unavailable. */
const PASSING = [0, 429, 502, 503, 504];

export function isPassing(error: unknown): error is UmpireError {
  return error instanceof UmpireError && PASSING.includes(error.status);
}

/** Milliseconds to wait after so many earlier failures. Jitter keeps clients from all coming back at once. */
export function delayAfter(failures: number, retryAfter = 0): number {
  const backOff = Math.min(FIRST_DELAY * 2 ** failures, LONGEST_DELAY);
  return Math.max(backOff * (1 - Math.random() / 2), retryAfter * 1000);
}

/** Ends early when `signal` aborts. */
export function pause(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener('abort', wake);
    function wake(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    }
  });
}

export async function retrying<Value>(
  attempt: () => Promise<Value>,
  retries: number,
  signal: AbortSignal | undefined,
): Promise<Value> {
  for (let failures = 0, waited = 0; ; failures++) {
    signal?.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!isPassing(error) || failures >= retries) throw error;
      const delay = delayAfter(failures, error.retryAfter);
      waited += delay;
      if (waited > LONGEST_TOTAL_WAIT) throw error;
      await pause(delay, signal);
    }
  }
}
