import { isAboutAccount, type StoredNotice } from './notice.ts';
import type { Subjects } from './subjects.ts';
import { ACCOUNT_NOTICE_TEXTS, competitionNoticeText, gameNoticeText } from './wording.ts';

/** A notice in one sentence. Undefined when what it is about can no longer be seen. */
export function noticeText(
  { games, competitions }: Subjects,
  notice: StoredNotice,
  playerId: string,
): string | undefined {
  if (isAboutAccount(notice.type)) return ACCOUNT_NOTICE_TEXTS[notice.type];
  const competition = competitions.get(notice.competitionId ?? '');
  if (notice.gameId) {
    const game = games.get(notice.gameId);
    return game && gameNoticeText(notice, playerId, game, competition);
  }
  return competition && competitionNoticeText(notice, playerId, competition);
}
