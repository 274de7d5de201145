import { counted } from '../../text/words.ts';
import { idIn, type Attempt, type Competition, type Entrant } from '../competition.ts';
import { isRefusal, refuse, type EventsOrRefusal } from '../refusal.ts';

/** Uses one attempt. It counts from this moment, so walking away from a bad deal gains nothing. */
export function startAttempt(
  competition: Competition,
  by: string,
  entrant: Entrant,
  game: string | null,
): EventsOrRefusal {
  const { attempts } = competition.settings;
  if (attempts === null) return refuse('wrong-format', 'Only a ladder has attempts.');
  if (entrant.status !== 'active')
    return refuse('wrong-status', 'Only an entrant who is playing has attempts.');
  const used = [...competition.attempts.values()].filter((each) => each.entrant === entrant.id).length;
  if (used >= attempts)
    return refuse('no-attempts-left', `Each entrant has ${counted(attempts, 'attempt')}, and none is left.`);
  return [
    { type: 'attempt-started', data: { by, attempt: nextAttempt(competition), entrant: entrant.id, game } },
  ];
}

/** An attempt that was played on a real table, as an organiser records it. */
export function recordAttempt(
  competition: Competition,
  by: string,
  entrant: Entrant,
  score: number | null,
): EventsOrRefusal {
  const started = startAttempt(competition, by, entrant, null);
  if (isRefusal(started)) return started;
  return [...started, { type: 'attempt-scored', data: { by, attempt: nextAttempt(competition), score } }];
}

export function ruleOnAttempt(by: string, attempt: Attempt, score: number | null): EventsOrRefusal {
  if (attempt.ruled && attempt.score === score) return [];
  return [{ type: 'attempt-scored', data: { by, attempt: attempt.id, score } }];
}

export function removeAttempt(by: string, { id, entrant, game }: Attempt): EventsOrRefusal {
  return [{ type: 'attempt-removed', data: { by, attempt: id, entrant, game } }];
}

/** Records the score of an attempt's game. It never replaces a score, so it is safe to repeat. */
export function scoreFromGame(competition: Competition, game: string, score: number | null): EventsOrRefusal {
  const attempt = [...competition.attempts.values()].find((each) => each.game === game);
  if (attempt?.status !== 'playing') return [];
  return [{ type: 'attempt-scored', data: { by: null, attempt: attempt.id, score } }];
}

function nextAttempt(competition: Competition): string {
  return idIn(competition, 'attempt', competition.head.seq);
}
