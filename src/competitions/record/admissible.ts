import type { Fact } from '../../engine/game/events.ts';
import { faultText, quoted } from '../../engine/verify/quoting.ts';
import { parse } from '../../validation/faults.ts';
import { sidesOf, type Competition, type Match } from '../competition.ts';
import { competitionEvents, type CompetitionEvent, type DataOf } from '../events.ts';
import { sameScoreline } from '../matches/outcome.ts';
import { MAX_ROUNDS } from '../settings.ts';

type Type = CompetitionEvent['type'];

const BY_ORGANISERS = new Set<Type>([
  'settings-changed',
  'competition-renamed',
  'competition-archived',
  'competition-reopened',
  'competition-deleted',
  'organiser-added',
  'organiser-removed',
  'link-offered',
  'entrants-merged',
  'group-changed',
  'points-adjusted',
  'round-scheduled',
  'round-drafted',
  'round-published',
  'round-withdrawn',
  'round-named',
  'results-imported',
  'match-amended',
  'attempt-removed',
]);

/** Why an event is not one of a competition's. */
export function flawInForm({ type, data, sealed }: Fact & { sealed: string | null }): string | undefined {
  if (!Object.hasOwn(competitionEvents, type))
    return `${quoted(type)} is not an event of a competition, though a newer release may know it`;
  if (sealed !== null) return 'it is sealed, and a competition has no secrets';
  const { faults } = parse<unknown>(competitionEvents[type as Type], data);
  return faults && faultText(faults, ['data']);
}

/** Why an event could not have come next. It judges who may do what, and leaves pairings to the organiser. */
export function flawInEvent(before: Competition, event: CompetitionEvent): string | undefined {
  const { type, data } = event;
  if (before.status === 'deleted') return 'it comes after the competition was deleted';
  if (type === 'competition-created') return 'a competition is made only once';
  // Tie-breaks go through every round up to the last, so a forged number could keep them busy for hours.
  if ((('number' in data ? data.number : 'round' in data ? data.round : 0) ?? 0) > MAX_ROUNDS)
    return `no round comes after round ${MAX_ROUNDS}`;
  const stranger = entrantsIn(event).find((id) => !before.entrants.has(id));
  if (stranger !== undefined) return `it names ${quoted(stranger)}, who is not an entrant`;
  if (needsOrganiser(before, event) && !before.organisers.includes(data.by ?? ''))
    return `only an organiser may do that, and ${data.by === null ? 'it has no author' : `${quoted(data.by)} was not one`}`;

  if (type === 'group-changed' && data.group > (before.settings.groups ?? 0))
    return `the competition has no group ${data.group}`;
  if (type === 'match-added') {
    if (before.matches.has(data.match)) return 'it adds a match that is there already';
    if (data.result?.source === 'game' || data.result?.source === 'players')
      return 'a match is added with a result only by a ruling or from a file';
  }
  if (type === 'attempt-started' && before.attempts.has(data.attempt))
    return 'that attempt has begun already';
  if (type === 'attempt-scored' && data.by === null) {
    const attempt = before.attempts.get(data.attempt);
    if (attempt?.status !== 'playing' || attempt.game === null)
      return 'it takes a score from a game, and that attempt has none being played';
  }
  if (type !== 'result-reported' && type !== 'result-recorded') return undefined;
  const match = before.matches.get(data.match);
  if (!match) return `it names ${quoted(data.match)}, which is not a match`;
  return type === 'result-reported' ? flawInReport(before, match, data) : flawInResult(before, match, data);
}

/** The entrants who must be there already. */
function entrantsIn({ type, data }: CompetitionEvent): string[] {
  if (type === 'round-drafted') return data.pairings.flatMap(sidesOf);
  if (type === 'entrants-merged') return [data.entrant, data.into];
  if (type === 'points-adjusted' || type === 'group-changed' || type === 'attempt-started')
    return [data.entrant];
  return 'home' in data ? sidesOf(data) : [];
}

function needsOrganiser(before: Competition, { type, data }: CompetitionEvent): boolean {
  if (type === 'result-recorded') return data.result?.source !== 'game' && data.result?.source !== 'players';
  if (type === 'match-added') return data.result !== null;
  if (type === 'match-removed') return Boolean(before.matches.get(data.match)?.result);
  if (type === 'attempt-scored') return data.by !== null;
  return BY_ORGANISERS.has(type);
}

function flawInReport(
  { entrants }: Competition,
  match: Match,
  { by, entrant }: DataOf<'result-reported'>,
): string | undefined {
  if (!sidesOf(match).includes(entrant)) return 'it is reported for an entrant who is not in the match';
  if (by === null)
    return match.game === null ? 'it is reported from a game, and the match has none' : undefined;
  return entrants.get(entrant)?.player === by ? undefined : "its author is not that entrant's player";
}

function flawInResult(
  { entrants }: Competition,
  match: Match,
  { by, result, correction }: DataOf<'result-recorded'>,
): string | undefined {
  if (correction !== (match.result !== null))
    return correction
      ? 'it corrects a match that has no result'
      : 'it replaces a result, and does not say so';
  if (result?.source !== 'game' && result?.source !== 'players') return undefined;
  if (match.result) return 'only an organiser may replace a result';
  if (result.source === 'game') {
    if (by !== null) return 'only the service takes a result from a game';
    return match.game === null ? 'it takes a result from a game, and the match has none' : undefined;
  }
  const { report } = match;
  if (!report || report.disputed || !sameScoreline(report, result))
    return 'it confirms a result that nobody reported';
  const opponent = sidesOf(match).find((id) => id !== report.entrant);
  return by !== null && entrants.get(opponent ?? '')?.player === by
    ? undefined
    : "only the reporter's opponent may confirm a result";
}
