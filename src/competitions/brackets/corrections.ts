import { isPlayed, sidesOf, type Competition, type Match } from '../competition.ts';
import type { CompetitionEvent } from '../events.ts';
import { getsGame } from '../matches/matches.ts';
import { between } from '../pairing/pairing.ts';
import { refuse, type EventsOrRefusal, type Refusal } from '../refusal.ts';
import type { Tie } from './ties.ts';

export interface Correction {
  readonly before: Competition;
  readonly by: string | null;
  readonly newId: () => string;
}

export function alreadyPlayed(match: Match): Refusal {
  return refuse(
    'later-match-played',
    `That would change who plays at table ${match.table} in round ${match.round}, and that match has been played. Clear its result first.`,
    sidesOf(match),
  );
}

/** A draw that is corrected to a win needs no replay. */
export function needlessReplays({ before, by }: Correction, ties: readonly Tie[]): EventsOrRefusal {
  const replays = ties.flatMap(({ matches }) => {
    const corrected = matches.findIndex(({ id, result }) => {
      const was = before.matches.get(id);
      const wasOpen = was && (was.result?.outcome ?? 'draw') === 'draw';
      return wasOpen && result && result.outcome !== 'draw';
    });
    return corrected < 0 ? [] : matches.slice(corrected + 1).filter(({ origin }) => origin !== 'imported');
  });
  const played = replays.find(isPlayed);
  if (played)
    return refuse(
      'later-match-played',
      'That draw has been replayed. Clear the result of the replay first.',
      sidesOf(played),
    );
  return replays.map(({ id }) => ({ type: 'match-removed', data: { by, match: id } }));
}

/** Gives a match other entrants, and a new game. With none, it is removed. */
export function reseated(
  { by, newId }: Correction,
  state: Competition,
  { id: match, addedBy, origin }: Match,
  first: string | null,
  second: string | null,
): CompetitionEvent {
  const pairing = between(first, second);
  if (!pairing) return { type: 'match-removed', data: { by, match } };
  const { home, away, bye } = pairing;
  const game = addedBy !== null && origin !== 'imported' && getsGame(state, home, away) ? newId() : null;
  return { type: 'match-reseated', data: { by, match, home, away, bye, game } };
}
