/**
 * Wakes one waiter. A signal sent while nobody is waiting is remembered, so none is lost between checking for work
 * and waiting.
 */
export class Wakeup {
  private signalled = false;
  private wake: (() => void) | undefined;

  readonly signal = (): void => {
    this.signalled = true;
    this.wake?.();
  };

  /** Resolves at the next signal, or after `timeoutMs`. */
  async wait(timeoutMs?: number): Promise<void> {
    if (!this.signalled) {
      const timer = timeoutMs === undefined ? undefined : setTimeout(this.signal, timeoutMs);
      await new Promise<void>((resolve) => (this.wake = resolve));
      clearTimeout(timer);
    }
    this.signalled = false;
    this.wake = undefined;
  }
}
