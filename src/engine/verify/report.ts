import type { Result } from '../game/events.ts';

/** `umpire verify` exits with 0, 1, 2 and 3 for these, in order. */
export type Verdict = 'sound' | 'unsound' | 'unreadable' | 'unfinished';

export interface Flaw {
  /** The first bad event. Null when no one event is to blame, as when a receipt is not in the record. */
  readonly seq: number | null;
  readonly why: string;
}

/** One thing that was checked, or that could not be. More topics may be added. */
export interface Finding {
  readonly topic: 'chain' | 'secrets' | 'rules' | 'seats' | 'seed' | 'deal' | 'entropy' | 'fork' | 'receipt';
  /** A sentence for a player to read. */
  readonly text: string;
}

export interface VerifiedGame {
  readonly id: string;
  readonly ruleset: string;
  readonly rulesVersion: number;
  /** Those of the record's last event. */
  readonly seq: number;
  readonly hash: string;
  /** Null unless the game was played to a result. */
  readonly result: Result | null;
}

/** Its sentences may quote the record, so show them as text. */
export interface Report {
  readonly verdict: Verdict;
  /** The verdict, in a sentence or two. */
  readonly summary: string;
  /** Null unless the record is `unsound` or `unreadable`. */
  readonly flaw: Flaw | null;
  /** Null when there is a flaw, and the two lists are then empty. */
  readonly game: VerifiedGame | null;
  readonly checked: readonly Finding[];
  readonly unchecked: readonly Finding[];
}

export interface VerifyOptions {
  /** A receipt: the `hash` that came with a command. The record is unsound unless it holds it. */
  readonly head?: string | undefined;
}

export function unreadable(why: string): Report {
  return rejection('unreadable', `Not a record that can be verified: ${why}.`, { seq: null, why });
}

export function unsound({ seq, why }: Flaw): Report {
  return rejection('unsound', `Not sound${seq === null ? '' : ` at seq ${seq}`}: ${why}.`, { seq, why });
}

function rejection(verdict: Verdict, summary: string, flaw: Flaw): Report {
  return { verdict, summary, flaw, game: null, checked: [], unchecked: [] };
}
