import { KeyedLock } from './keyed-lock.ts';

/**
 * Runs one read of a key at a time. All who ask while it runs share the next one, so an answer is never older than its
 * question, and a crowd costs two reads.
 */
export class SharedReads<Value> {
  private readonly turns = new KeyedLock();
  private readonly waiting = new Map<string, Promise<Value>>();

  run(key: string, read: () => Promise<Value>): Promise<Value> {
    const shared = this.waiting.get(key);
    if (shared) return shared;
    let started = false;
    const reading = this.turns.run(key, () => {
      started = true;
      this.waiting.delete(key);
      return read();
    });
    if (!started) this.waiting.set(key, reading);
    return reading;
  }
}
