import { bracketRules } from '../brackets/rules.ts';
import { publishedRounds, type Competition } from '../competition.ts';
import { roundsToCome } from '../pairing/round-robin.ts';

/** The number of the last round, as things stand. Null where nothing sets one. */
export function plannedRounds(competition: Competition): number | null {
  const { format, rounds } = competition.settings;
  if (rounds !== null) return rounds;
  if (format === 'round-robin')
    return Math.max(0, ...publishedRounds(competition).keys(), ...roundsToCome(competition).keys());
  const bracket = bracketRules(competition)?.bracket(competition);
  return bracket ? Math.max(0, ...bracket.rounds.map(({ number }) => number)) : null;
}

/** The round to pair next. A round robin's rounds may have been published in any order. */
export function nextRound(competition: Competition): number {
  const published = [...publishedRounds(competition).keys()];
  const gap =
    competition.settings.format === 'round-robin'
      ? published.findIndex((number, index) => number > index + 1)
      : -1;
  return gap < 0 ? (published.at(-1) ?? 0) + 1 : gap + 1;
}

export function isLastRoundPublished(competition: Competition): boolean {
  const next = nextRound(competition);
  if (next === 1) return false;
  if (competition.settings.format === 'round-robin' && roundsToCome(competition).size === 0) return true;
  return next > (plannedRounds(competition) ?? Infinity);
}
