import { Wakeup } from './wakeup.ts';

/** Does `work` after each `pause`, which a signal cuts short, until the function that it gives is called. */
export function repeat(
  pauseMs: () => number,
  work: () => Promise<unknown>,
  pause = new Wakeup(),
): () => Promise<void> {
  let stopped = false;
  const loop = (async () => {
    while (!stopped) {
      await pause.wait(pauseMs());
      if (!stopped) await work();
    }
  })();
  return () => {
    stopped = true;
    pause.signal();
    return loop;
  };
}
