interface Queue {
  running: number;
  readonly waiting: (() => void)[];
}

/** Runs at most `width` tasks of one key at once. The rest start in the order that they came. */
export class KeyedSemaphore {
  private readonly queues = new Map<string, Queue>();

  constructor(private readonly width: number) {}

  async run<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const queue = this.queues.get(key) ?? { running: 0, waiting: [] };
    this.queues.set(key, queue);
    if (queue.running < this.width) queue.running++;
    else await new Promise<void>((start) => queue.waiting.push(start));
    try {
      return await task();
    } finally {
      const next = queue.waiting.shift();
      if (next) next();
      else if (--queue.running === 0) this.queues.delete(key);
    }
  }
}
