/** Wakes one sleeper. A ring that comes while nobody sleeps is kept, so none is missed between a look and a wait. */
export class Bell {
  private rung = false;
  private wake: (() => void) | undefined;

  readonly ring = (): void => {
    this.rung = true;
    this.wake?.();
  };

  /** Resolves at the next ring, or after `patience` milliseconds. */
  async wait(patience?: number): Promise<void> {
    if (!this.rung) {
      const timer = patience === undefined ? undefined : setTimeout(this.ring, patience);
      await new Promise<void>((resolve) => (this.wake = resolve));
      clearTimeout(timer);
    }
    this.rung = false;
    this.wake = undefined;
  }
}
