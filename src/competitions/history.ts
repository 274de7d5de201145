import { counted } from '../text/words.ts';
import type { Competition } from './competition.ts';
import { ERASED_REASON } from './entrants/texts.ts';
import type { CompetitionEvent } from './events.ts';
import type { MatchResult, Outcome, Scoreline } from './matches/outcome.ts';

export interface Namer {
  entrant(id: string): string;
  player(id: string): string;
}

const OUTCOMES: Record<Outcome, string> = {
  home: 'a home win',
  away: 'an away win',
  draw: 'a draw',
  'home-forfeits': 'forfeited by the home side',
  'away-forfeits': 'forfeited by the away side',
  'both-forfeit': 'forfeited by both',
};

const SOURCES: Record<MatchResult['source'], string> = {
  game: 'as its game ended',
  players: 'as both players agree',
  ruling: "by an organiser's ruling",
  import: 'from a results file',
};

export function scorelineText({ outcome, scores }: Scoreline): string {
  return scores ? `${OUTCOMES[outcome]}, ${scores.home}–${scores.away}` : OUTCOMES[outcome];
}

/**
 * Describes one event in a sentence, which leaves out who did it. `competition` is the latest state. An empty club or
 * reason is one that has been erased.
 */
export function sentenceFor(
  { type, data }: CompetitionEvent,
  competition: Competition,
  names: Namer,
): string {
  const who = 'entrant' in data ? names.entrant(data.entrant) : '';
  const id = 'match' in data ? data.match : '';
  const sides = 'home' in data ? data : (competition.matches.get(id) ?? competition.formerMatches.get(id));
  const round = sides && 'round' in sides && sides.round ? ` in round ${sides.round}` : '';
  const versus = sides?.away
    ? ` v ${names.entrant(sides.away)}`
    : `'s ${sides?.bye === 'absent' ? 'absence' : 'bye'}`;
  const match = sides ? `${names.entrant(sides.home)}${versus}${round}` : 'A match';

  switch (type) {
    case 'competition-created':
      return `The ${data.settings.format} was made${data.cutFrom ? " from another competition's standings" : ''}.`;
    case 'settings-changed':
      return 'The settings were changed.';
    case 'competition-renamed':
      return 'The competition was renamed.';
    case 'competition-described':
      return 'The description was changed.';
    case 'competition-archived':
      return 'The competition was archived.';
    case 'competition-reopened':
      return 'The competition was reopened.';
    case 'competition-deleted':
      return 'The competition was deleted.';
    case 'organiser-added':
      return `${names.player(data.organiser)} became an organiser.`;
    case 'organiser-appointed':
      return `${names.player(data.organiser)} was appointed as an organiser by an operator of the service.`;
    case 'organiser-removed':
      return `${names.player(data.organiser)} stopped being an organiser.`;
    case 'entrant-added':
      return `${who} entered${data.club ? `, for ${data.club}` : ''}.`;
    case 'entrant-invited':
      return `${who} was invited.`;
    case 'entrant-waitlisted':
      return `${who} joined the waiting list.`;
    case 'entrant-admitted':
      return `${who} was given a place from the waiting list.`;
    case 'link-offered':
      return `The place of ${who} was offered to a player.`;
    case 'invitation-accepted':
      return `${who} accepted the place.`;
    case 'link-declined':
      return `${who} stayed a guest.`;
    case 'entrant-removed':
      return `${who} was taken out.`;
    case 'entrant-dropped':
      return `${who} dropped out.`;
    case 'entrant-returned':
      return `${who} returned.`;
    case 'entrant-renamed':
      return `The name of ${who} was changed.`;
    case 'name-erased':
      return `The name of ${who} was erased.`;
    case 'entrants-merged':
      return `${who} was merged into ${names.entrant(data.into)}.`;
    case 'round-named':
      return `Round ${data.number} was named ${data.roundName}.`;
    case 'club-changed':
      return `${who} now plays for ${data.club === null ? 'no club' : data.club || 'another club'}.`;
    case 'group-changed':
      return `${who} was moved to group ${data.group}.`;
    case 'bye-requested':
      return `${who} asked for a bye in round ${data.number}.`;
    case 'bye-withdrawn':
      return `${who} will play round ${data.number} after all.`;
    case 'points-adjusted':
      return `${who} ${data.points < 0 ? 'lost' : 'gained'} ${counted(Math.abs(data.points), 'point')}: ${data.reason || ERASED_REASON}`;
    case 'round-scheduled':
      return `Round ${data.number} has ${data.date ? `the date ${data.date}` : 'no date'}, and ${data.scenario === null ? 'no' : 'a'} scenario of its own.`;
    case 'round-drafted':
      return `Round ${data.number} was paired${data.byHand ? ' by hand' : ''}.`;
    case 'round-published':
      return `Round ${data.number} was published.`;
    case 'round-withdrawn':
      return `Round ${data.number} was withdrawn.`;
    case 'results-imported':
      return `A file of ${counted(data.rows, 'row')} was imported.`;
    case 'match-added':
      return `${match} was added${data.result ? `: ${scorelineText(data.result)}, ${SOURCES[data.result.source]}` : ''}.`;
    case 'match-amended':
      return `A results file changed a match to ${match}.`;
    case 'match-reseated':
      return `A correction in the round before changed a match to ${match}.`;
    case 'game-changed':
      return data.game === null ? `${match}: its game was cancelled.` : `${match} has a new game.`;
    case 'match-removed':
      return `${match} was removed.`;
    case 'result-reported':
      return `${match}: ${who} reported it as ${scorelineText(data)}.`;
    case 'result-disputed':
      return `${match}: ${who} disputed the report${data.claim ? `, and gave it as ${scorelineText(data.claim)}` : ''}.`;
    case 'result-recorded':
      if (!data.result) return `${match} is unplayed again.`;
      return `${match}: ${data.correction ? 'corrected to ' : ''}${scorelineText(data.result)}, ${SOURCES[data.result.source]}.`;
    case 'attempt-started':
      return `${who} began an attempt.`;
    case 'attempt-removed':
      return `An attempt by ${who} was removed.`;
    case 'attempt-scored': {
      const attempt = competition.attempts.get(data.attempt);
      if (!attempt) return 'An attempt that is now removed came to an end.';
      const entrant = names.entrant(attempt.entrant);
      return data.score === null ? `${entrant} abandoned an attempt.` : `${entrant} scored ${data.score}.`;
    }
  }
}
