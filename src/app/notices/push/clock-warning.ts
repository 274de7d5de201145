import type { Game } from '../../../engine/game/game.ts';
import { addPushes } from '../../../store/notices/push.ts';
import type { App } from '../../app.ts';
import { turnNotices } from '../from-games.ts';

const LOW_SHARE = 0.25;
const LOW_AT_MOST_MS = 6 * 3_600_000;

/** When a clock that ends at `deadline` begins to run low: with a quarter of it left, or six hours if that is less. */
export function warningTime({ setup: { clock } }: Game, deadline: number): Date {
  return new Date(deadline - Math.min((clock?.secondsPerMove ?? 0) * 1000 * LOW_SHARE, LOW_AT_MOST_MS));
}

/** Tells the browsers of whoever is to act that their clock is running low. */
export async function warnOfClock(app: Pick<App, 'database'>, game: Game): Promise<void> {
  const warnings = game.toAct
    .flatMap((side) => turnNotices(game, side))
    .map((turn) => ({ ...turn, notice: { ...turn.notice, type: 'clock-low' } }));
  await addPushes(app.database.prisma, warnings);
}
