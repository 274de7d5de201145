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
  readonly topic:
    | 'chain'
    | 'secrets'
    | 'rules'
    | 'seats'
    | 'seed'
    | 'deal'
    | 'entropy'
    | 'restore'
    | 'trust'
    | 'fork'
    | 'receipt'
    | 'signature'
    | 'players'
    | 'games';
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
  /** The `kid` of the service's key that signed the record. Null unless that was checked. */
  readonly signedBy: string | null;
  /** The sides whose players signed, each with its public key. */
  readonly signedSides: readonly { readonly side: string; readonly publicKey: string }[];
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
  /** The service's public keys, as `GET /v1/keys` gives them, parsed or as text. An ended record must then be signed. */
  readonly keys?: string | object | undefined;
  /** The signed `receipt` that came with a command. It needs `keys`. */
  readonly receipt?: string | undefined;
  /** Players' public keys, by side. The record is unsound unless each side had its key before it first acted. */
  readonly seatKeys?: Readonly<Record<string, string>> | undefined;
}

export function unreadable(why: string): Report {
  return rejection('unreadable', `Not a record that can be verified: ${why}.`, { seq: null, why });
}

/** Something that came with the record is at fault, so nothing is said of the record. `why` starts a sentence. */
export function unusable(why: string): Report {
  return rejection('unreadable', `${why}. That says nothing against the record.`, { seq: null, why });
}

export function unsound({ seq, why }: Flaw): Report {
  return rejection('unsound', `Not sound${seq === null ? '' : ` at seq ${seq}`}: ${why}.`, { seq, why });
}

function rejection(verdict: Verdict, summary: string, flaw: Flaw): Report {
  return { verdict, summary, flaw, game: null, checked: [], unchecked: [] };
}
