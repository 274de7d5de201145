import { z } from 'zod';
import { amountSchema } from '../settings.ts';

export const outcomeSchema = z
  .enum(['home', 'away', 'draw', 'home-forfeits', 'away-forfeits', 'both-forfeit'])
  .meta({ id: 'MatchOutcome', description: 'Who won a match, or who did not turn up.' });

export const byeSchema = z.enum(['bye', 'half-bye', 'absent']).meta({
  id: 'ByeKind',
  description: 'A round with no opponent: given by the pairing, asked for, or missed.',
});

export const scoresSchema = z
  .strictObject({ home: amountSchema, away: amountSchema })
  .meta({ id: 'MatchScores', description: 'What each side scored on the table.' });

const sourceSchema = z.enum(['game', 'players', 'ruling', 'import']).meta({
  id: 'ResultSource',
  description:
    "A finished game, a report that the opponent confirmed, an organiser's ruling, or a results file.",
});

export const matchResultSchema = z
  .strictObject({ outcome: outcomeSchema, scores: scoresSchema.nullable(), source: sourceSchema })
  .meta({ id: 'MatchResult', description: 'A result that counts, and where it came from.' });

export type Outcome = z.infer<typeof outcomeSchema>;
export type Bye = z.infer<typeof byeSchema>;
export type Scores = z.infer<typeof scoresSchema>;
export type MatchResult = z.infer<typeof matchResultSchema>;

/** A match's outcome and scores, without their source. */
export type Scoreline = Pick<MatchResult, 'outcome' | 'scores'>;

const OUTCOMES: Record<Outcome, { winner: 'home' | 'away' | null; forfeit: boolean; mirror: Outcome }> = {
  home: { winner: 'home', forfeit: false, mirror: 'away' },
  away: { winner: 'away', forfeit: false, mirror: 'home' },
  draw: { winner: null, forfeit: false, mirror: 'draw' },
  'home-forfeits': { winner: 'away', forfeit: true, mirror: 'away-forfeits' },
  'away-forfeits': { winner: 'home', forfeit: true, mirror: 'home-forfeits' },
  'both-forfeit': { winner: null, forfeit: true, mirror: 'both-forfeit' },
};

export function winnerOf(outcome: Outcome): 'home' | 'away' | null {
  return OUTCOMES[outcome].winner;
}

export function isForfeit(outcome: Outcome): boolean {
  return OUTCOMES[outcome].forfeit;
}

/** The same scoreline, with the sides swapped. */
export function mirrored({ outcome, scores }: Scoreline): Scoreline {
  return { outcome: OUTCOMES[outcome].mirror, scores: scores && { home: scores.away, away: scores.home } };
}

export function sameScoreline(a: Scoreline | null, b: Scoreline | null): boolean {
  return (
    a?.outcome === b?.outcome && a?.scores?.home === b?.scores?.home && a?.scores?.away === b?.scores?.away
  );
}
