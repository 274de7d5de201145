import { z } from 'zod';
import { waitingFor } from '../../../competitions/obligations.ts';
import type { App } from '../../app.ts';
import { noticeTypeSchema, storedNoticeSchema, type StoredNotice } from '../notice.ts';
import { loadSubjects, type Subjects } from '../subjects.ts';
import { noticeText } from '../text.ts';
import { waitingInGames } from '../waiting.ts';

/** `clock-low` is for browsers alone, since a program can read a game's deadline. */
export const pushedNoticeSchema = storedNoticeSchema.extend({
  type: noticeTypeSchema.or(z.literal('clock-low')),
});

export type PushedNotice = z.infer<typeof pushedNoticeSchema>;

/** What a browser is sent, and its service worker shows. */
export interface PushMessage {
  readonly type: PushedNotice['type'];
  readonly title: string;
  readonly body: string;
  /** The page that it is about. A newer message replaces an older one that has the same path. */
  readonly path: string;
}

/** `add-pushes.sql` queues these types. */
const TITLES: Partial<Record<PushedNotice['type'], string>> = {
  'your-turn': 'Your move',
  'clock-low': 'Your clock is running low',
  invited: 'You are invited to a game',
  'competition-invitation': 'You are invited to a competition',
  paired: 'You have a new pairing',
};

async function stillHolds(
  app: Pick<App, 'database'>,
  { competitions }: Subjects,
  { type, gameId, competitionId = '', matchId = '' }: StoredNotice,
  playerId: string,
): Promise<boolean> {
  if (gameId) {
    const waiting = await waitingInGames(app.database.prisma, playerId);
    return waiting.some(({ notice }) => notice.gameId === gameId && notice.type === type);
  }
  const competition = competitions.get(competitionId)?.roster.competition;
  if (!competition) return false;
  if (type === 'paired') return competition.matches.get(matchId)?.result === null;
  return waitingFor(competition, playerId).some((each) => each.type === type);
}

/** The message as of now, with today's names. Undefined once the notice has been dealt with, or its subject hidden. */
export async function messageOf(
  app: App,
  pushed: PushedNotice,
  playerId: string,
): Promise<PushMessage | undefined> {
  const { type, gameId, competitionId, seq } = pushed;
  if (type === 'clock-low' && gameId && (await app.games.load(gameId)).head.seq !== seq) return undefined;
  const notice: StoredNotice = { ...pushed, type: type === 'clock-low' ? 'your-turn' : type };
  const subjects = await loadSubjects(app, [notice], playerId);
  const [title, body] = [TITLES[type], noticeText(subjects, notice, playerId)];
  if (!title || !body || !(await stillHolds(app, subjects, notice, playerId))) return undefined;
  return { type, title, body, path: gameId ? `/games/${gameId}` : `/competitions/${competitionId}` };
}
