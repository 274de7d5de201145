/** Milliseconds between one player's postponed jobs, so that a backlog is not claimed over and over. */
const SPACING = 50;

interface SlotUse {
  running: number;
  /** When the last job that was put off is due. */
  queuedUntil: number;
}

/** Limits how many job slots one player may use on an instance, so that their slow webhooks delay nobody else's. */
export class PlayerSlots {
  private readonly held = new Map<string, SlotUse>();

  constructor(
    private readonly slots: number,
    private readonly now: () => Date,
  ) {}

  /** Runs the job, or says when to try it again if the player's slots are all in use. */
  async run<Value>(playerId: string, job: () => Promise<Value>): Promise<Value | { runAt: Date }> {
    const use = this.held.get(playerId) ?? { running: 0, queuedUntil: 0 };
    if (use.running >= this.slots) {
      use.queuedUntil = Math.max(use.queuedUntil, this.now().getTime()) + SPACING;
      return { runAt: new Date(use.queuedUntil) };
    }
    this.held.set(playerId, use);
    use.running++;
    try {
      return await job();
    } finally {
      if (--use.running === 0) this.held.delete(playerId);
    }
  }
}
