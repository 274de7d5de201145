import type { Schemas } from '../../client/index.ts';
import { counted, nameOf } from '../parts/words.ts';

export const FORMATS: Record<Schemas['CompetitionFormat'], { label: string; hint: string }> = {
  swiss: {
    label: 'Swiss',
    hint: 'A few rounds, each against someone on a like score. For a day or a weekend.',
  },
  'round-robin': { label: 'Round robin', hint: 'Everyone plays everyone, or everyone in their group.' },
  knockout: { label: 'Knockout', hint: 'A seeded bracket. The winner goes on.' },
  'double-elimination': {
    label: 'Double elimination',
    hint: 'Two brackets. One loss sends you to the lower, and a second puts you out.',
  },
  league: { label: 'League', hint: 'Any two play when they like. For a club season.' },
  ladder: { label: 'Ladder', hint: 'Solo attempts at one scenario. The best score ranks.' },
};

export function hasBracket({ format }: Pick<Schemas['Competition'], 'format'>): boolean {
  return format === 'knockout' || format === 'double-elimination';
}

export const TIE_BREAKS: Record<Schemas['TieBreak'], { label: string; short: string; hint: string }> = {
  'score-difference': { label: 'Score difference', short: 'Diff', hint: "Own scores, less the opponents'." },
  'score-for': { label: 'Score for', short: 'For', hint: 'Own scores, added up.' },
  wins: { label: 'Wins', short: 'Wins', hint: 'Matches won, by forfeit too.' },
  'head-to-head': {
    label: 'Head to head',
    short: 'H2H',
    hint: 'Points in the matches among those who are level, if they have all met.',
  },
  buchholz: { label: 'Buchholz', short: 'BH', hint: "The sum of the opponents' points." },
  'buchholz-cut1': {
    label: 'Buchholz cut 1',
    short: 'BH1',
    hint: "The sum of the opponents' points, without the lowest.",
  },
  'sonneborn-berger': {
    label: 'Sonneborn–Berger',
    short: 'SB',
    hint: 'The points of each opponent beaten, and half of those of each one drawn with.',
  },
  'strength-of-schedule': {
    label: 'Strength of schedule',
    short: 'SoS',
    hint: "The mean of the opponents' points for each round that they played.",
  },
};

export const TIE_BREAK_RULES: Record<Schemas['TieBreakRules'], string> = {
  'fide-2023': "FIDE's rules of 2023",
  'fide-2026': "FIDE's rules of March 2026",
};

const BYES: Record<Schemas['ByeKind'], string> = {
  bye: 'Bye',
  'half-bye': 'Requested bye',
  absent: 'Absent',
};

export const OUTCOME_MARKS: Record<Schemas['MatchOutcome'], string> = {
  home: 'W – L',
  draw: 'Draw',
  away: 'L – W',
  'home-forfeits': 'F – W',
  'away-forfeits': 'W – F',
  'both-forfeit': 'F – F',
};

export type Scoreline = Pick<Schemas['MatchResult'], 'outcome' | 'scores'>;
export type Fixture = Pick<Schemas['Match'], 'home' | 'away' | 'bye'>;

/** The keys of one of the tables above, in its order. */
export function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table).filter((key): key is Key => Object.hasOwn(table, key));
}

export function amount(value: number, signDisplay: 'auto' | 'always' = 'auto'): string {
  return value.toLocaleString('en', { maximumFractionDigits: 3, signDisplay }).replace('-', '−');
}

export function opponentOf({ away, bye }: Fixture): string {
  return away ? nameOf(away) : BYES[bye ?? 'bye'];
}

export function fixtureOf(fixture: Fixture): string {
  return `${nameOf(fixture.home)}${fixture.away ? ' v' : ':'} ${opponentOf(fixture)}`;
}

export function outcomeOf(fixture: Fixture, outcome: Schemas['MatchOutcome']): string {
  const [home, away] = [nameOf(fixture.home), opponentOf(fixture)];
  return {
    home: `${home} won`,
    draw: 'Draw',
    away: `${away} won`,
    'home-forfeits': `${home} forfeited`,
    'away-forfeits': `${away} forfeited`,
    'both-forfeit': 'Both forfeited',
  }[outcome];
}

export function markOf({ outcome, scores }: Scoreline): string {
  return scores ? `${amount(scores.home)} – ${amount(scores.away)}` : OUTCOME_MARKS[outcome];
}

export function scorelineOf(fixture: Fixture, scoreline: Scoreline): string {
  return outcomeOf(fixture, scoreline.outcome) + (scoreline.scores ? `, ${markOf(scoreline)}` : '');
}

export function summaryOf({ format, entrantCount, rated }: Schemas['CompetitionSummary']): string {
  return [FORMATS[format].label, counted(entrantCount, 'entrant'), ...(rated ? ['rated'] : [])].join(' · ');
}
