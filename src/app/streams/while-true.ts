import type { Services } from '../services.ts';

const RECHECK_INTERVAL = 30_000;

/**
 * A signal that aborts with `signal`, at the time `until`, or once `holds` is false. That is asked at each message on
 * `topic`, and at intervals.
 */
export function whileTrue(
  { now, pubSub, report }: Pick<Services, 'now' | 'pubSub' | 'report'>,
  topic: string,
  holds: () => Promise<boolean>,
  signal: AbortSignal,
  until: Date | null = null,
): AbortSignal {
  if (signal.aborted) return signal;
  const holding = new AbortController();
  const timeLeft = (): number => (until?.getTime() ?? Infinity) - now().getTime();
  const recheck = (): void => {
    holds().then((still) => still || end(), report);
  };
  const wait = (): NodeJS.Timeout =>
    setTimeout(wake, Math.max(0, Math.min(RECHECK_INTERVAL, timeLeft()))).unref();
  let timer = wait();
  const stopListening = pubSub.subscribe(topic, recheck);
  function wake(): void {
    if (timeLeft() <= 0) return end();
    timer = wait();
    recheck();
  }
  function end(): void {
    clearTimeout(timer);
    stopListening();
    holding.abort();
  }
  signal.addEventListener('abort', end, { once: true });
  return holding.signal;
}
