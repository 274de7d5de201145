import { counted } from '../../text/words.ts';
import { bracketRules } from '../brackets/rules.ts';
import {
  activeEntrants,
  idIn,
  isPlayed,
  publishedRounds,
  sidesOf,
  type Competition,
} from '../competition.ts';
import { acrossGroups } from '../entrants/groups.ts';
import { isRefusal, refuse, type EventsOrRefusal, type Refusal } from '../refusal.ts';
import type { Texts } from '../entrants/texts.ts';
import { getsGame } from '../matches/matches.ts';
import type { Pairing } from '../pairing/pairing.ts';
import { roundRobinRound } from '../pairing/round-robin.ts';
import { swissField, type SwissField } from '../pairing/swiss-field.ts';
import { hasBracket } from '../settings.ts';

/** Why this round cannot be drafted now, by the service or by hand. */
function notDraftable(competition: Competition, number: number): Refusal | undefined {
  const { format, rounds } = competition.settings;
  if (format === 'league' || format === 'ladder')
    return refuse('wrong-format', `A ${format} is not paired in rounds.`);
  const published = publishedRounds(competition);
  if (published.has(number)) return refuse('wrong-status', `Round ${number} is already published.`);
  if (number > (rounds ?? number)) return refuse('no-such-round', `The last round is ${rounds}.`);
  const next = Math.max(0, ...published.keys()) + 1;
  if (format !== 'round-robin' && number !== next)
    return refuse('wrong-status', `The next round to pair is ${next}.`);
  return undefined;
}

/**
 * A round's pairings. For a Swiss it returns the field instead, since pairing that is slow and runs on a worker
 * thread.
 */
export function planRound(
  competition: Competition,
  number: number,
  texts: Texts,
): Pairing[] | SwissField | Refusal {
  const refusal = notDraftable(competition, number);
  if (refusal) return refusal;
  const isWalkover = hasBracket(competition.settings.format) && number > 1;
  if (activeEntrants(competition).length < 2 && !isWalkover)
    return refuse('too-few-entrants', 'A round needs at least two entrants who are playing.');
  if (competition.settings.format === 'swiss') return swissField(competition, number, texts);
  return bracketRules(competition)?.round(competition, number) ?? roundRobinRound(competition, number);
}

export function draftRound(
  competition: Competition,
  by: string,
  number: number,
  proposed: readonly Pairing[] | Refusal,
  byHand: boolean,
): EventsOrRefusal {
  if (isRefusal(proposed)) return proposed;
  const refusal = notDraftable(competition, number) ?? faultIn(competition, proposed);
  if (refusal) return refusal;
  const pairings = proposed.map(({ home, away, bye, table }, index) => ({
    match: idIn(competition, 'match', number, home, away),
    table: table ?? index + 1,
    home,
    away,
    bye,
  }));
  return [{ type: 'round-drafted', data: { by, number, pairings, byHand } }];
}

function faultIn(competition: Competition, proposed: readonly Pairing[]): Refusal | undefined {
  const seen = new Set<string>();
  for (const id of proposed.flatMap(({ home, away }) => (away === null ? [home] : [home, away]))) {
    if (competition.entrants.get(id)?.status !== 'active')
      return refuse('invalid-pairing', 'Only entrants who are playing can be paired.', [id]);
    if (seen.has(id))
      return refuse('invalid-pairing', 'An entrant can be paired only once in a round.', [id]);
    seen.add(id);
  }
  return acrossGroups(competition, proposed);
}

export function publishRound(
  competition: Competition,
  by: string,
  number: number,
  newId: () => string,
): EventsOrRefusal {
  if (publishedRounds(competition).has(number)) return [];
  const draft = competition.drafts.get(number);
  if (!draft) return refuse('no-such-round', `Round ${number} has no draft. Pair it first.`);
  if (draft.revision !== competition.revision)
    return refuse('stale-draft', 'Results or entrants have changed since this draft. Pair the round again.');
  const games = draft.pairings
    .filter(({ home, away }) => getsGame(competition, home, away))
    .map(({ match }) => ({ match, game: newId() }));
  return [{ type: 'round-published', data: { by, number, games } }];
}

/** Takes back a published round that has no results, or discards a draft. */
export function withdrawRound(competition: Competition, by: string, number: number): EventsOrRefusal {
  const published = publishedRounds(competition);
  const played = (published.get(number) ?? []).filter(isPlayed);
  if (played.length > 0)
    return refuse(
      'has-results',
      `Round ${number} has ${counted(played.length, 'result')}, reported or final. Clear each one first.`,
      played.flatMap(sidesOf),
    );
  const last = Math.max(0, ...published.keys());
  const { format } = competition.settings;
  if (published.has(number) && number < last && (format === 'swiss' || hasBracket(format)))
    return refuse('wrong-status', `Round ${last} was paired after round ${number}. Withdraw it first.`);
  return [{ type: 'round-withdrawn', data: { by, number } }];
}
