/** Wakes one sleeper. A ring that comes while nobody sleeps is kept, so none is missed between a look and a wait. */
export class Wakeup {
  private signalled = false;
  private wake: (() => void) | undefined;

  readonly signal = (): void => {
    this.signalled = true;
    this.wake?.();
  };

  /** Resolves at the next ring, or after `patience` milliseconds. */
  async wait(patience?: number): Promise<void> {
    if (!this.signalled) {
      const timer = patience === undefined ? undefined : setTimeout(this.signal, patience);
      await new Promise<void>((resolve) => (this.wake = resolve));
      clearTimeout(timer);
    }
    this.signalled = false;
    this.wake = undefined;
  }
}
