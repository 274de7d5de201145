import { isEvent } from '../../engine/game/events.ts';
import { memoize } from '../../memoize.ts';
import type { Notice } from '../../store/deliveries.ts';
import { candidateFinder, type CandidateFinder, type NoticeCandidate } from '../../store/notices.ts';
import type { App } from '../app.ts';

/**
 * Each poll overlaps the last by this much, since a game's end is timestamped before it commits, perhaps by
 * another instance's clock.
 */
const OVERLAP = 60_000;

const finderOf = memoize((app: App) => candidateFinder(app.database.prisma));

function noticeOf(candidate: NoticeCandidate, playerId: string): Notice | undefined {
  const { gameId, status, seq, at, toAct, planned } = candidate;
  const own = candidate.seats.filter((seat) => seat.playerId === playerId);
  const notice = (type: Notice['type'], seat: { side: string } | undefined): Notice | undefined =>
    seat && { type, gameId, side: seat.side, seq, at };
  const reserved = own.find((seat) => seat.status === 'reserved');
  const acting = own.find(({ side }) => toAct.includes(side) && !planned.includes(side));
  if (status === 'open') return notice('invited', reserved);
  return status === 'active' ? notice('your-turn', acting) : notice('game-ended', own[0]);
}

/** Finds one player's notices by comparing their games with the previous poll. It needs no cursor. */
export class NoticeFinder {
  private readonly find: CandidateFinder;
  private endedSince: number;
  /** The notice that applied to each game at the previous poll. */
  private previous: Map<string, Notice> | undefined;

  constructor(
    private readonly app: App,
    private readonly playerId: string,
  ) {
    this.find = finderOf(app);
    this.endedSince = app.now().getTime() - OVERLAP;
  }

  /** The notices since the previous poll, or at first all that are waiting. A failed poll loses nothing. */
  async poll(): Promise<Notice[]> {
    const { playerId } = this;
    const started = this.app.now().getTime();
    const current = new Map<string, Notice>();
    const fresh: Notice[] = [];
    for (const candidate of await this.find({ playerId, endedSince: new Date(this.endedSince) })) {
      const notice = noticeOf(candidate, playerId);
      if (!notice) continue;
      current.set(notice.gameId, notice);
      if (await this.isNew(notice, candidate)) fresh.push(notice);
    }
    this.previous = current;
    this.endedSince = Math.max(this.endedSince, started - OVERLAP);
    return fresh;
  }

  private async isNew({ type, gameId, seq }: Notice, { seats }: NoticeCandidate): Promise<boolean> {
    if (!this.previous) return type !== 'game-ended';
    const before = this.previous.get(gameId);
    if (before?.type !== type) return true;
    if (type !== 'your-turn' || before.seq >= seq) return false;
    // It was this player's move at both polls. That is a new turn only if it was someone else's move in between.
    const own = seats.filter(({ playerId }) => playerId === this.playerId);
    const events = await this.app.games.events(gameId, before.seq, seq);
    return events.some(
      (event) => isEvent(event, 'to-act') && !own.some(({ side }) => event.data.toAct.includes(side)),
    );
  }
}
