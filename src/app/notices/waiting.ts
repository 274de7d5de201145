import { waitingFor } from '../../competitions/obligations.ts';
import type { Queries } from '../../store/database.ts';
import { addMissingNotices, type NoticeKey } from '../../store/notices/notices.ts';
import { readOpenCompetitions, readWaitingGames, type WaitingGame } from '../../store/notices/waiting.ts';
import type { App } from '../app.ts';
import { batchingApp } from '../relations/batching.ts';
import { competitionNotice } from './from-competitions.ts';
import type { PlayerNotice, StoredNotice } from './notice.ts';

/** Each is loaded, and a stranger can invite a player to any number. */
export const MAX_COMPETITIONS = 200;

export function keyOf({ stream, subject = '', notice: { type } }: PlayerNotice): NoticeKey {
  return { stream, type, subject };
}

export function keyText({ stream, type, subject }: NoticeKey): string {
  return `${stream} ${type} ${subject}`;
}

function gameNotices(game: WaitingGame, playerId: string): PlayerNotice[] {
  const { gameId, competitionId, status, seq, at, toAct, planned, undoRequestedBy } = game;
  const own = game.seats.filter((each) => each.playerId === playerId);
  const noticeFor = (type: StoredNotice['type'], seat: { side: string } | undefined): PlayerNotice[] => {
    if (!seat) return [];
    const notice = { type, gameId, side: seat.side, seq, at, competitionId: competitionId ?? undefined };
    return [{ playerId, stream: gameId, notice }];
  };
  if (status === 'open')
    return noticeFor(
      'invited',
      own.find((seat) => seat.status === 'reserved'),
    );
  const toMove = own.find(({ side }) => toAct.includes(side) && !planned.includes(side));
  const toAnswer = own.find(({ side }) => undoRequestedBy !== null && side !== undoRequestedBy);
  return [...noticeFor('your-turn', toMove), ...noticeFor('undo-requested', toAnswer)];
}

/** The turns, invitations and requests to take back that wait for a player, as their games' rows in lists have it. */
export async function waitingInGames(db: Queries, playerId: string): Promise<PlayerNotice[]> {
  return (await readWaitingGames(db, playerId)).flatMap((game) => gameNotices(game, playerId));
}

/**
 * What waits for a player, by `keyText`. It is worked out from their games and competitions as they stand, so nothing
 * has to mark a notice as done. Whatever waits and has no notice, as when that has expired, is given one now.
 */
export async function findWaiting(app: App, playerId: string): Promise<Map<string, PlayerNotice>> {
  const { prisma } = app.database;
  const waiting = await waitingInGames(prisma, playerId);
  const ids = await readOpenCompetitions(prisma, playerId, MAX_COMPETITIONS);
  const { competitions } = batchingApp(app);
  for (const competition of await Promise.all(ids.map((id) => competitions.find(id))))
    if (competition)
      for (const each of waitingFor(competition, playerId))
        waiting.push(competitionNotice(competition, each));
  await addMissingNotices(prisma, waiting);
  return new Map(waiting.map((each) => [keyText(keyOf(each)), each]));
}
