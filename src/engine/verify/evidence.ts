import { counted } from '../../text/words.ts';
import type { LoggedEvent } from '../game/events.ts';
import type { Replayed } from './replay.ts';
import type { Finding } from './report.ts';

/** A record in which nothing is wrong. */
export interface Evidence extends Replayed {
  readonly events: readonly LoggedEvent[];
  /** The event whose hash the player was given. */
  readonly receipt: LoggedEvent | undefined;
  /** The `seq` of the signed receipt that the record holds. */
  readonly signedReceipt: number | undefined;
  /** The `kid` of the record's signature, if that was checked. */
  readonly signedBy: string | null;
}

export type Noted = Finding & { readonly checked: boolean };

export function checked(topic: Finding['topic'], text: string): Noted {
  return { topic, text, checked: true };
}

export function unchecked(topic: Finding['topic'], text: string): Noted {
  return { topic, text, checked: false };
}

export function count(events: readonly LoggedEvent[], type: string): number {
  return events.filter((event) => event.type === type).length;
}

export function drawsIn(events: readonly LoggedEvent[]): string {
  const cards = counted(count(events, 'card-flipped'), 'card');
  return `${cards} and ${counted(count(events, 'die-rolled'), 'die', 'dice')}`;
}

export function isDraw({ type }: LoggedEvent): boolean {
  return type === 'card-flipped' || type === 'die-rolled';
}
