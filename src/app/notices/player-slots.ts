/** Between the turns of one player's jobs that were put off, so that a backlog is not claimed over and over. */
const SPACING = 50;

interface SlotUse {
  running: number;
  /** When the last job that was put off is due. */
  queuedUntil: number;
}

/** Keeps each player to a few of an instance's slots, so that his slow receivers hold up nobody else's. */
export class PlayerSlots {
  private readonly held = new Map<string, SlotUse>();

  constructor(
    private readonly slots: number,
    private readonly now: () => Date,
  ) {}

  /** Runs the job, or says when to try it again if the player's share is all in use. */
  async run<Value>(playerId: string, job: () => Promise<Value>): Promise<Value | { runAt: Date }> {
    const share = this.held.get(playerId) ?? { running: 0, queuedUntil: 0 };
    if (share.running >= this.slots) {
      share.queuedUntil = Math.max(share.queuedUntil, this.now().getTime()) + SPACING;
      return { runAt: new Date(share.queuedUntil) };
    }
    this.held.set(playerId, share);
    share.running++;
    try {
      return await job();
    } finally {
      if (--share.running === 0) this.held.delete(playerId);
    }
  }
}
