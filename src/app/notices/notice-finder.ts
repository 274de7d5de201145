import { isEvent } from '../../engine/game/events.ts';
import { memoize } from '../../memoize.ts';
import type { Notice } from '../../store/deliveries.ts';
import { concernFinder, type Concern, type ConcernFinder } from '../../store/notices.ts';
import type { App } from '../app.ts';

/** A game's end is dated before it commits, and by another instance's clock. So each look goes back past the last. */
const OVERLAP = 60_000;

const finderOf = memoize((app: App) => concernFinder(app.database.prisma));

function noticeOf(concern: Concern, playerId: string): Notice | undefined {
  const { gameId, status, seq, at, toAct, planned } = concern;
  const own = concern.seats.filter((seat) => seat.playerId === playerId);
  const notice = (type: Notice['type'], seat: { side: string } | undefined): Notice | undefined =>
    seat && { type, gameId, side: seat.side, seq, at };
  const reserved = own.find((seat) => seat.status === 'reserved');
  const acting = own.find(({ side }) => toAct.includes(side) && !planned.includes(side));
  if (status === 'open') return notice('invited', reserved);
  return status === 'active' ? notice('your-turn', acting) : notice('game-ended', own[0]);
}

/** Finds one player's notices by comparing his games with how they stood at the last look. It needs no cursor. */
export class NoticeFinder {
  private readonly find: ConcernFinder;
  private endedSince: number;
  /** What held at the last look, by game. */
  private standing: Map<string, Notice> | undefined;

  constructor(
    private readonly app: App,
    private readonly playerId: string,
  ) {
    this.find = finderOf(app);
    this.endedSince = app.now().getTime() - OVERLAP;
  }

  /** What is new. At first that is all that is waiting. A look that fails loses nothing. */
  async poll(): Promise<Notice[]> {
    const { playerId } = this;
    const started = this.app.now().getTime();
    const standing = new Map<string, Notice>();
    const fresh: Notice[] = [];
    for (const concern of await this.find({ playerId, endedSince: new Date(this.endedSince) })) {
      const notice = noticeOf(concern, playerId);
      if (!notice) continue;
      standing.set(notice.gameId, notice);
      if (await this.isNew(notice, concern)) fresh.push(notice);
    }
    this.standing = standing;
    this.endedSince = Math.max(this.endedSince, started - OVERLAP);
    return fresh;
  }

  private async isNew({ type, gameId, seq }: Notice, { seats }: Concern): Promise<boolean> {
    if (!this.standing) return type !== 'game-ended';
    const before = this.standing.get(gameId);
    if (before?.type !== type) return true;
    if (type !== 'your-turn' || before.seq >= seq) return false;
    // It was his move at both looks. That is update only if it was someone else's in between.
    const own = seats.filter(({ playerId }) => playerId === this.playerId);
    const events = await this.app.games.events(gameId, before.seq, seq);
    return events.some(
      (event) => isEvent(event, 'to-act') && !own.some(({ side }) => event.data.toAct.includes(side)),
    );
  }
}
