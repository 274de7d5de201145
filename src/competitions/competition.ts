import type { Head } from '../engine/record/chain.ts';
import { sha256 } from '../engine/record/digest.ts';
import type { DataOf, DraftLine } from './events.ts';
import type { Bye, MatchResult, Scoreline } from './matches/outcome.ts';
import type { Settings } from './settings.ts';

export interface Entrant {
  readonly id: string;
  readonly status: 'invited' | 'waiting' | 'active' | 'dropped';
  /** Null for a guest, and until an invitation is accepted. */
  readonly player: string | null;
  /** The player who may accept this place. */
  readonly invitee: string | null;
  /** The event that gave them their club, which `clubOf` looks up. */
  readonly clubSeq: number | null;
  readonly requestedByes: readonly number[];
  /** The player who last dropped this entrant. */
  readonly droppedBy: string | null;
  /** The event that put them on the waiting list, which is in that order. */
  readonly waitingSince?: number;
}

export interface Match {
  readonly id: string;
  readonly round: number | null;
  readonly table: number | null;
  readonly date: string | null;
  readonly home: string;
  readonly away: string | null;
  /** Set exactly when `away` is null. */
  readonly bye: Bye | null;
  readonly game: string | null;
  /** The player who asked for the game. */
  readonly gameBy: string | null;
  readonly origin: 'paired' | 'added' | 'imported';
  readonly addedBy: string | null;
  readonly rowId: string | null;
  /** An organiser has said that a row of a results file stands for it. */
  readonly inFile?: boolean;
  readonly result: MatchResult | null;
  /** The last result that a file gave it, even if that has since been overruled. */
  readonly filed: Scoreline | null;
  /** The event that gave it its first result. A correction keeps this place in the order of finishing. */
  readonly finished: { readonly at: string; readonly seq: number } | null;
  readonly report: (Scoreline & { readonly entrant: string; readonly disputed: boolean }) | null;
  /** The result that the opponent gave in disputing the report. */
  readonly claim: (Scoreline & { readonly entrant: string }) | null;
  readonly version: number;
}

export interface RoundDraft {
  readonly pairings: readonly DraftLine[];
  readonly byHand: boolean;
  /** The competition's `revision` when it was paired. */
  readonly revision: number;
}

export interface Attempt {
  readonly id: string;
  readonly entrant: string;
  readonly game: string | null;
  readonly status: 'playing' | 'scored' | 'abandoned';
  readonly score: number | null;
  readonly ruled: boolean;
}

export type ScheduledRound = Omit<DataOf<'round-scheduled'>, 'by' | 'number'>;

/** A penalty or a bonus. `reasonOf` looks up its reason. */
export interface Adjustment {
  readonly seq: number;
  readonly at: string;
  readonly entrant: string;
  readonly points: number;
}

/** A competition is the fold of its events. Each Map keeps the order of entry, which for entrants is the seeding. */
export interface Competition {
  readonly id: string;
  readonly createdAt: string;
  readonly settings: Settings;
  readonly scenario: unknown;
  /** The version of the scenario's rules that all its games are played by, whatever is released later. */
  readonly rulesVersion: number;
  readonly cutFrom: string | null;
  /** The entrants whom that cut sent through, even if they have since left. */
  readonly qualified: readonly string[];
  readonly status: 'open' | 'archived' | 'deleted';
  readonly organisers: readonly string[];
  readonly entrants: ReadonlyMap<string, Entrant>;
  /** By entrant, the groups that no longer follow the seeding. `groupsOf` gives everyone's. */
  readonly fixedGroups: ReadonlyMap<string, number>;
  readonly matches: ReadonlyMap<string, Match>;
  /** The matches that were removed from rounds, latest last. One that is added again takes its old table. */
  readonly removed: readonly Match[];
  /** Every match that was removed or withdrawn, as it last stood, so that the history can name it. */
  readonly formerMatches: ReadonlyMap<string, Match>;
  /** By round, the event that last withdrew its matches. */
  readonly withdrawals: ReadonlyMap<number, number>;
  readonly drafts: ReadonlyMap<number, RoundDraft>;
  /** The rounds that have a date or a scenario of their own. */
  readonly schedule: ReadonlyMap<number, ScheduledRound>;
  readonly roundNames: ReadonlyMap<number, string>;
  readonly attempts: ReadonlyMap<string, Attempt>;
  readonly adjustments: readonly Adjustment[];
  /** Who was playing when the first round was published. Null until then. */
  readonly starters: readonly string[] | null;
  /** Everyone who came after that, in order. */
  readonly latecomers: ReadonlySet<string>;
  /** Counts the changes that make a draft stale. */
  readonly revision: number;
  readonly head: Head;
}

export function activeEntrants(competition: Competition): Entrant[] {
  return [...competition.entrants.values()].filter(({ status }) => status === 'active');
}

/** False for one who is only invited, or on the waiting list. They have no matches, and no line in the standings. */
export function isAdmitted({ status }: Entrant): boolean {
  return status === 'active' || status === 'dropped';
}

/** The entrant that a player is, or is invited to be. */
export function entrantOf(competition: Competition, player: string): Entrant | undefined {
  return [...competition.entrants.values()].find((each) => each.player === player || each.invitee === player);
}

/** The entrants of these matches, and null if one is a bye. */
export function entrantsIn(matches: Iterable<Pick<Match, 'home' | 'away'>>): Set<string | null> {
  const entrants = new Set<string | null>();
  for (const { home, away } of matches) entrants.add(home).add(away);
  return entrants;
}

/** The matches of each published round, by table. A round is published once it has a match. */
export function publishedRounds(competition: Competition): Map<number, Match[]> {
  const rounds = new Map<number, Match[]>();
  for (const match of competition.matches.values()) {
    if (match.round === null) continue;
    const round = rounds.get(match.round);
    if (round) round.push(match);
    else rounds.set(match.round, [match]);
  }
  for (const round of rounds.values()) round.sort((a, b) => (a.table ?? 0) - (b.table ?? 0));
  return new Map([...rounds].sort(([a], [b]) => a - b));
}

export function hasResults({ matches, attempts }: Competition): boolean {
  return (
    [...matches.values()].some(({ result }) => result !== null) ||
    [...attempts.values()].some(({ status }) => status !== 'playing')
  );
}

/** True once anyone has given it a result, even one that does not count yet. */
export function isPlayed({ result, report }: Match): boolean {
  return result !== null || report !== null;
}

export function sidesOf({ home, away }: Pick<Match, 'home' | 'away'>): string[] {
  return away === null ? [home] : [home, away];
}

export function isSettled(match: Match): boolean {
  return match.bye !== null || match.result !== null;
}

/**
 * An id that depends only on the competition and on `parts`. It starts with a letter, so a spreadsheet does not
 * take it for a number.
 */
export function idIn(
  competition: Pick<Competition, 'id'>,
  kind: 'entrant' | 'match' | 'attempt',
  ...parts: readonly (string | number | null)[]
): string {
  return `${kind.charAt(0)}${sha256(JSON.stringify([competition.id, kind, ...parts])).slice(0, 19)}`;
}
