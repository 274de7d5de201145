/** Runs the tasks of one key one after another, and those of different keys side by side. */
export class KeyedLock {
  private readonly last = new Map<string, Promise<unknown>>();

  async run<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const running = this.last.get(key)?.then(task, task) ?? task();
    this.last.set(key, running);
    try {
      return await running;
    } finally {
      if (this.last.get(key) === running) this.last.delete(key);
    }
  }
}
