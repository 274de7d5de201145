import type { Progress } from '../../app/progress.ts';

const TERMINAL_MS = 100;
const LOG_MS = 5000;

/**
 * Shows a task's progress on standard error: on a terminal, one line for each stage that updates in place, and
 * otherwise a line every few seconds.
 */
export async function withProgress<Value>(task: (progress: Progress) => Promise<Value>): Promise<Value> {
  const { stderr } = process;
  let latest: Parameters<Progress> | undefined;
  let [shown, shownAt] = ['', performance.now()];

  function show(): void {
    if (!latest) return;
    const [stage, done, total] = latest;
    const figures = total === undefined ? [done] : [done, Math.max(done, total)];
    const line = `${stage}: ${figures.map((figure) => figure.toLocaleString('en')).join(' of ')}`;
    if (line !== shown) stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`);
    [shown, shownAt] = [line, performance.now()];
  }

  function endStage(): void {
    show();
    if (latest && stderr.isTTY) stderr.write('\n');
  }

  try {
    return await task((...now) => {
      if (now[0] !== latest?.[0]) endStage();
      latest = now;
      if (performance.now() - shownAt >= (stderr.isTTY ? TERMINAL_MS : LOG_MS)) show();
    });
  } finally {
    endStage();
  }
}
