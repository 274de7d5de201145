import { EventEmitter } from 'node:events';
import type { Changes } from '../../store/changes.ts';

/** Says that something may have changed, here and on other instances. Hints get lost, so a listener also polls. */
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

  /** Gives back the way to stop listening. */
  subscribe(topic: string, listener: () => void): () => void {
    this.listeners.on(topic, listener);
    return () => this.listeners.off(topic, listener);
  }
}

/** The topic for a player's games: his move has come, he is invited, or one has ended. */
export function playerTopic(playerId: string): string {
  return `player:${playerId}`;
}
