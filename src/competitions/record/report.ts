import type { Report } from '../../engine/verify/report.ts';
import type { RulingKind } from './rulings.ts';

interface Named {
  readonly id: string;
  /** Null if it was erased. */
  readonly name: string | null;
}

export interface ListedRuling {
  readonly seq: number;
  readonly at: string;
  readonly kind: RulingKind;
  /** Null when the service did it. */
  readonly by: Named | null;
  readonly text: string;
}

export interface VerifiedCompetition extends Named {
  /** Those of the record's last event. */
  readonly seq: number;
  readonly hash: string;
  readonly signedBy: string | null;
  readonly standings: readonly {
    /** Null without groups. With them, `rank` is within the group. */
    readonly group: number | null;
    readonly rank: number;
    readonly entrant: Named;
    readonly points: number;
    readonly played: number;
    readonly won: number;
    readonly drawn: number;
    readonly lost: number;
  }[];
  readonly rulings: readonly ListedRuling[];
}

export interface CompetitionReport extends Report {
  /** Absent when there is a flaw. */
  readonly competition?: VerifiedCompetition;
}
