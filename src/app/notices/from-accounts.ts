import { ACCOUNT } from '../../store/notices/notices.ts';
import { newId } from '../ids.ts';
import type { AccountNoticeType, PlayerNotice } from './notice.ts';

/** A notice about the player's account, and no game or competition. Its subject is new, so it replaces none. */
export function accountNotice(playerId: string, type: AccountNoticeType, at: Date): PlayerNotice {
  return { playerId, stream: ACCOUNT, subject: newId(), notice: { type, seq: 0, at: at.toISOString() } };
}
