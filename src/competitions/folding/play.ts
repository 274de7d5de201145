import { activeEntrants, type Attempt, type Match } from '../competition.ts';
import type { CompetitionEvent, DataOf } from '../events.ts';
import { update, type Draft } from './draft.ts';

const UNPLAYED = { result: null, filed: null, finished: null, report: null, version: 0 };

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
    case 'match-added': {
      const { by, match: id, imported, ...fixture } = data;
      const origin = imported ? 'imported' : 'added';
      draft.matches.set(id, {
        ...UNPLAYED,
        ...fixture,
        id,
        origin,
        addedBy: by,
        filed: imported ? data.result : null,
        finished: data.result && now,
      });
      return openRound(draft, data.round);
    }
    case 'match-amended': {
      const { by, match, ...fixture } = data;
      edit(match, () => fixture);
      return openRound(draft, data.round);
    }
    case 'match-removed':
      draft.matches.delete(data.match);
      return;
    case 'result-reported': {
      const { by, match, ...report } = data;
      return edit(match, () => ({ report: { ...report, disputed: false } }));
    }
    case 'result-disputed':
      return edit(data.match, ({ report }) => ({ report: report && { ...report, disputed: true } }));
    case 'result-recorded':
      return edit(data.match, ({ finished, filed }) => ({
        result: data.result,
        filed: data.result?.source === 'import' ? data.result : data.result && filed,
        report: null,
        finished: data.result && (finished ?? now),
      }));
    case 'attempt-started': {
      const { attempt: id, entrant, game } = data;
      draft.attempts.set(id, { id, entrant, game, status: 'playing', score: null, ruled: false });
      return;
    }
    case 'attempt-scored':
      return update(draft.attempts, data.attempt, (): Partial<Attempt> => ({
        score: data.score,
        status: data.score === null ? 'abandoned' : 'scored',
        ruled: data.by !== null,
      }));
  }
}

function publish(draft: Draft, { by, number, games }: DataOf<'round-published'>): void {
  const gameOf = new Map(games.map(({ match, game }) => [match, game]));
  const shared = {
    ...UNPLAYED,
    round: number,
    date: null,
    origin: 'paired',
    addedBy: by,
    rowId: null,
  } as const;
  for (const { match: id, ...pairing } of draft.drafts.get(number)?.pairings ?? [])
    draft.matches.set(id, { ...shared, ...pairing, id, game: gameOf.get(id) ?? null });
  openRound(draft, number);
}

function openRound(draft: Draft, number: number | null): void {
  if (number === null) return;
  draft.drafts.delete(number);
  draft.starters ??= activeEntrants(draft).map(({ id }) => id);
}
