import { EventEmitter } from 'node:events';
import type { Changes } from '../../store/log/changes.ts';

/**
 * Tells listeners on every instance that something may have changed. Messages can be lost, so a listener must also
 * poll.
 */
export class PubSub {
  private readonly listeners = new EventEmitter().setMaxListeners(0);
  readonly close: () => void;

  constructor(private readonly changes: Changes) {
    this.close = changes.listen((topic) => {
      for (const each of topic === null ? this.listeners.eventNames() : [topic]) this.listeners.emit(each);
    });
  }

  /** Call it after the commit. */
  publish(topic: string): void {
    this.listeners.emit(topic);
    this.changes.announce(topic);
  }

  /** Tells only this instance's listeners, of what it has found by polling. */
  tellHere(topic: string): void {
    this.listeners.emit(topic);
  }

  hasListeners(): boolean {
    return this.listeners.eventNames().length > 0;
  }

  /** Returns a function that unsubscribes. */
  subscribe(topic: string, listener: () => void): () => void {
    this.listeners.on(topic, listener);
    return () => this.listeners.off(topic, listener);
  }
}
