import { scorelineText, sentenceFor, type Namer } from '../history.ts';
import { hasResults, type Competition, type Match } from '../competition.ts';
import type { CompetitionEvent } from '../events.ts';

/** More kinds may be added. */
export type RulingKind = 'ruling' | 'correction' | 'adjustment' | 'import' | 'settings' | 'appointment';

/** What kind of say someone had in the standings by this event, if it was not by playing. */
export function rulingKindOf(before: Competition, { type, data }: CompetitionEvent): RulingKind | undefined {
  switch (type) {
    case 'organiser-appointed':
      return 'appointment';
    case 'points-adjusted':
      return 'adjustment';
    case 'results-imported':
      return 'import';
    case 'settings-changed':
      return hasResults(before) ? 'settings' : undefined;
    case 'match-added':
      return data.result?.source === 'ruling' ? 'ruling' : undefined;
    case 'result-recorded':
      if (data.correction) return 'correction';
      return data.result === null || data.result.source === 'ruling' ? 'ruling' : undefined;
    case 'attempt-scored':
      if (data.by === null) return undefined;
      return before.attempts.get(data.attempt)?.status === 'playing' ? 'ruling' : 'correction';
    case 'match-amended':
    case 'match-reseated':
    case 'match-removed':
    case 'round-withdrawn':
    case 'attempt-removed':
    case 'entrants-merged':
      return 'correction';
    default:
      return undefined;
  }
}

function matchText({ home, away, round }: Pick<Match, 'home' | 'away' | 'round'>, names: Namer): string {
  const sides =
    away === null ? `${names.entrant(home)}'s bye` : `${names.entrant(home)} v ${names.entrant(away)}`;
  return round === null ? sides : `${sides} in round ${round}`;
}

/** The history's sentence for an event, and then what the event replaced. */
export function rulingText(before: Competition, event: CompetitionEvent, names: Namer): string {
  const { type, data } = event;
  const match = 'match' in data ? before.matches.get(data.match) : undefined;
  const score = 'attempt' in data ? before.attempts.get(data.attempt)?.score : undefined;
  const sentences = [sentenceFor(event, before, names)];
  if (type === 'match-amended' || type === 'match-reseated') {
    if (match) sentences.push(`It was ${matchText(match, names)}.`);
  } else if (match?.result) sentences.push(`It was ${scorelineText(match.result)}.`);
  if (typeof score === 'number') sentences.push(`Its score was ${score}.`);
  return sentences.join(' ');
}
