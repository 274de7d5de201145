import type { CompetitionEvent } from './events.ts';

type RefusalCode =
  | 'already-cut'
  | 'already-entered'
  | 'already-paired'
  | 'archived'
  | 'entry-closed'
  | 'invalid-pairing'
  | 'has-results'
  | 'last-organiser'
  | 'later-match-played'
  | 'no-attempts-left'
  | 'no-byes-left'
  | 'no-pairing'
  | 'no-such-round'
  | 'results-outstanding'
  | 'round-unfinished'
  | 'stale-draft'
  | 'stale-version'
  | 'tied-cut'
  | 'too-few-entrants'
  | 'too-many-entrants'
  | 'too-many-matches'
  | 'wrong-format'
  | 'wrong-status';

export interface Refusal {
  readonly code: RefusalCode;
  /** A sentence that an organiser could read. */
  readonly detail: string;
  /** The ids of the entrants concerned. Names are not known here, so the caller adds them. */
  readonly entrants?: readonly string[];
  /** The round in which they clash. */
  readonly round?: number;
}

/** The events to append (none if nothing would change), or the reason for refusing. */
export type EventsOrRefusal = CompetitionEvent[] | Refusal;

export function refuse(code: RefusalCode, detail: string, entrants?: readonly string[]): Refusal {
  return { code, detail, entrants };
}

export function isRefusal(value: object): value is Refusal {
  return 'code' in value;
}
