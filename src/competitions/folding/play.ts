import { activeEntrants, type Attempt, type Match } from '../competition.ts';
import type { CompetitionEvent, DataOf } from '../events.ts';
import { update, type Draft } from './draft.ts';

export function evolvePlay(draft: Draft, { type, data }: CompetitionEvent): void {
  const now = { at: draft.head.at, seq: draft.head.seq };
  const edit = (id: string, change: (match: Match) => Partial<Match>): void =>
    update(draft.matches, id, (match) => ({ ...change(match), version: match.version + 1 }));
  switch (type) {
    case 'round-drafted':
      draft.drafts.set(data.number, {
        pairings: data.pairings,
        byHand: data.byHand,
        revision: draft.revision,
      });
      return;
    case 'round-published':
      return publish(draft, data);
    case 'round-withdrawn':
      return withdraw(draft, data.number);
    case 'match-added':
      draft.matches.set(data.match, newMatch(data, data.imported ? 'imported' : 'added', now));
      return openRound(draft, data.round);
    case 'match-amended': {
      const { by, match, ...fixture } = data;
      edit(match, () => fixture);
      return openRound(draft, data.round);
    }
    case 'match-reseated': {
      const { by, match, ...seats } = data;
      return edit(match, ({ addedBy }) => ({ ...seats, gameBy: addedBy }));
    }
    case 'game-changed':
      return edit(data.match, () => ({ game: data.game, gameBy: data.by }));
    case 'match-removed': {
      const match = draft.matches.get(data.match);
      if (!match) return;
      takeOut(draft, match);
      if (match.round === null) return;
      draft.removed.push(match);
      if (!isPublished(draft, match.round)) draft.withdrawals.set(match.round, now.seq);
      return;
    }
    case 'result-reported': {
      const { by, match, ...report } = data;
      return edit(match, () => ({ report: { ...report, disputed: false } }));
    }
    case 'result-disputed':
      return edit(data.match, ({ report }) => ({
        report: report && { ...report, disputed: true },
        claim: data.claim ? { ...data.claim, entrant: data.entrant } : null,
      }));
    case 'result-recorded':
      return edit(data.match, ({ finished, filed, result, game }) => ({
        // Any result ends the game, so a match whose result is cleared has none to go back to.
        game: result && !data.result ? null : game,
        result: data.result,
        filed: data.result?.source === 'import' ? data.result : data.result && filed,
        report: null,
        claim: null,
        finished: data.result && (finished ?? now),
      }));
    case 'attempt-started': {
      const { attempt: id, entrant, game } = data;
      draft.attempts.set(id, { id, entrant, game, status: 'playing', score: null, ruled: false });
      return;
    }
    case 'attempt-removed':
      draft.attempts.delete(data.attempt);
      return;
    case 'attempt-scored':
      return update(draft.attempts, data.attempt, (): Partial<Attempt> => ({
        score: data.score,
        status: data.score === null ? 'abandoned' : 'scored',
        ruled: data.by !== null,
      }));
  }
}

/** The fields are written out because spreading them takes ten times as long, and a file can add 20,000 matches. */
function newMatch(data: DataOf<'match-added'>, origin: Match['origin'], now: Match['finished']): Match {
  const { by, match, round, table, date, home, away, bye, game, imported, rowId, result } = data;
  return {
    id: match,
    round,
    table,
    date,
    home,
    away,
    bye,
    game,
    gameBy: by,
    origin,
    addedBy: by,
    rowId,
    result,
    filed: imported ? result : null,
    finished: result && now,
    report: null,
    claim: null,
    version: 0,
  };
}

function publish(draft: Draft, { by, number, games }: DataOf<'round-published'>): void {
  const gameOf = new Map(games.map(({ match, game }) => [match, game]));
  const unplayed = { date: null, imported: false, rowId: null, result: null };
  for (const { match, table, home, away, bye } of draft.drafts.get(number)?.pairings ?? []) {
    const game = gameOf.get(match) ?? null;
    const data = { by, match, round: number, table, home, away, bye, game, ...unplayed };
    draft.matches.set(match, newMatch(data, 'paired', null));
  }
  openRound(draft, number);
}

function isPublished({ matches }: Draft, number: number): boolean {
  for (const { round } of matches.values()) if (round === number) return true;
  return false;
}

function takeOut(draft: Draft, match: Match): void {
  draft.matches.delete(match.id);
  draft.formerMatches.set(match.id, match);
}

function withdraw(draft: Draft, number: number): void {
  const matches = [...draft.matches.values()].filter(({ round }) => round === number);
  for (const match of matches) takeOut(draft, match);
  if (matches.length > 0) draft.withdrawals.set(number, draft.head.seq);
  draft.removed = draft.removed.filter(({ round }) => round !== number);
  // Only a round robin's later rounds do not depend on this one.
  for (const drafted of draft.drafts.keys())
    if (drafted === number || (drafted > number && draft.settings.format !== 'round-robin'))
      draft.drafts.delete(drafted);
  if ([...draft.matches.values()].some(({ round }) => round !== null)) return;
  draft.starters = null;
  draft.latecomers.clear();
}

function openRound(draft: Draft, number: number | null): void {
  if (number === null) return;
  draft.drafts.delete(number);
  draft.starters ??= activeEntrants(draft).map(({ id }) => id);
}
