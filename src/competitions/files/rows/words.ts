import type { Bye, Outcome, Scoreline } from '../../matches/outcome.ts';
import type { RoundLabel } from '../cells/round-labels.ts';

interface Described {
  readonly home: string;
  readonly away: string | null;
  readonly bye: Bye | null;
  readonly scoreline: Scoreline | null;
  readonly round: RoundLabel | number | null;
  readonly date: string | null;
}

const BYES: Record<Bye, string> = {
  bye: 'has a bye',
  'half-bye': 'has a half-point bye',
  absent: 'is absent',
};

function resultOf(outcome: Outcome, home: string, away: string): string {
  const said: Record<Outcome, string> = {
    home: `${home} won`,
    away: `${away} won`,
    draw: 'a draw',
    'home-forfeits': `${home} forfeited`,
    'away-forfeits': `${away} forfeited`,
    'both-forfeit': 'both forfeited',
  };
  return said[outcome];
}

/** A match as a question shows it: "Red 2–1 Blue, Red won, round 3". */
export function inWords({ home, away, bye, scoreline, round, date }: Described): string {
  const scores = scoreline?.scores;
  const match =
    away === null
      ? [`${home} ${BYES[bye ?? 'bye']}`]
      : [
          `${home} ${scores ? `${scores.home}–${scores.away}` : 'v'} ${away}`,
          scoreline ? resultOf(scoreline.outcome, home, away) : 'not played',
        ];
  const stage =
    typeof round === 'number' ? `round ${round}` : round && (round.name ?? `round ${round.number}`);
  return [...match, stage, date].filter(Boolean).join(', ');
}
