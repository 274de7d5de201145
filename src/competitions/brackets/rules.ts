import { isPlayed, sidesOf, type Competition } from '../competition.ts';
import { foresee } from '../evolve.ts';
import type { Pairing } from '../pairing/pairing.ts';
import { isRefusal, type EventsOrRefusal, type Refusal } from '../refusal.ts';
import { hasBracket, type BracketFormat } from '../settings.ts';
import { needlessReplays, type Correction } from './corrections.ts';
import { publishedTies } from './double-elimination/layout.ts';
import { doubleEliminationBracket, doubleEliminationRound } from './double-elimination/pairing.ts';
import { roundsSurvived } from './double-elimination/ranking.ts';
import { carriedThroughBrackets } from './double-elimination/reseating.ts';
import { carriedThroughKnockout } from './knockout-reseating.ts';
import { knockoutBracket, knockoutRound, playedRounds, roundsReached } from './knockout.ts';
import type { Bracket, Tie } from './ties.ts';

/** Where the two formats that have a bracket differ. */
interface BracketRules {
  bracket(competition: Competition): Bracket;
  round(competition: Competition, number: number): Pairing[] | Refusal;
  /** How far each entrant has got, in rounds. Someone below the number of a round is out before it. */
  progress(competition: Competition): Map<string, number>;
  publishedTies(competition: Competition): Tie[];
  /** Those of a decided tie's entrants who play on. */
  goingOn(tie: Tie): (string | null)[];
  reseat(correction: Correction, after: Competition): EventsOrRefusal;
}

const RULES: Record<BracketFormat, BracketRules> = {
  knockout: {
    bracket: knockoutBracket,
    round: knockoutRound,
    progress: roundsReached,
    publishedTies: (competition) => playedRounds(competition).flatMap(({ ties }) => ties),
    goingOn: ({ winner }) => [winner],
    reseat: carriedThroughKnockout,
  },
  'double-elimination': {
    bracket: doubleEliminationBracket,
    round: doubleEliminationRound,
    progress: roundsSurvived,
    publishedTies: (competition) => publishedTies(competition).flat(),
    goingOn: ({ home, away, winner }) => (winner === null ? [] : [home, away]),
    reseat: carriedThroughBrackets,
  },
};

/** Undefined in a format that has no bracket. */
export function bracketRules({ settings: { format } }: Competition): BracketRules | undefined {
  return hasBracket(format) ? RULES[format] : undefined;
}

/** The matches that sent someone on who has since played in a later round, so that their winner cannot change. */
export function lockedMatches(competition: Competition): Set<string> {
  const rules = bracketRules(competition);
  if (!rules) return new Set();
  const lastPlayed = new Map<string | null, number>();
  for (const match of [...competition.matches.values()].filter(isPlayed))
    for (const id of sidesOf(match)) lastPlayed.set(id, Math.max(lastPlayed.get(id) ?? 0, match.round ?? 0));
  return new Set(
    rules.publishedTies(competition).flatMap((tie) => {
      const last = tie.matches.at(-1);
      const isLocked = rules.goingOn(tie).some((id) => (lastPlayed.get(id) ?? 0) > (last?.round ?? 0));
      return last && isLocked ? [last.id] : [];
    }),
  );
}

/** Carries a change in a bracket through its later rounds, or refuses it if one of their matches was played. */
export function carriedForward(correction: Correction, after: Competition): EventsOrRefusal {
  const rules = bracketRules(after);
  if (!rules) return [];
  const removals = needlessReplays(correction, rules.publishedTies(after));
  if (isRefusal(removals)) return removals;
  const reseatings = rules.reseat(correction, foresee(after, removals));
  return isRefusal(reseatings) ? reseatings : [...removals, ...reseatings];
}
