import type { LoggedEvent } from './events.ts';

export const RECORD_FORMAT = 1;

/** A game's events, as a file that anyone can verify. */
export interface GameRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly gameId: string;
  readonly events: readonly LoggedEvent[];
}
