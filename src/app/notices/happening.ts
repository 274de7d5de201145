import type { Match } from '../../competitions/competition.ts';
import type { AddressedNotice, NoticeBody } from '../../store/notices/notices.ts';

export const HAPPENING_TYPES = [
  'game-started',
  'game-ended',
  'competition-created',
  'round-published',
  'match-result',
  'results-imported',
  'round-withdrawn',
] as const;

/** A match as it stood at the time. */
export type StoredFixture = Pick<Match, 'id' | 'home' | 'away' | 'bye' | 'game' | 'result'>;

/** An item of the public feed, as it is kept: with ids, and no names. */
export interface StoredHappening extends NoticeBody {
  readonly type: (typeof HAPPENING_TYPES)[number];
  readonly gameId?: string;
  readonly competitionId?: string;
  readonly round?: number | null;
  readonly matches?: readonly StoredFixture[];
}

/** `about` has the ids of its competition and its players. Its subject is its `seq`, so that nothing replaces it. */
export function publicly(
  stream: string,
  notice: StoredHappening,
  about: readonly (string | null)[],
): AddressedNotice {
  return {
    playerId: null,
    stream,
    subject: String(notice.seq),
    notice,
    tags: about.filter((id) => id !== null),
  };
}
