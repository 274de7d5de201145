import { stepsByCommand } from '../../../engine/commentary/history.ts';
import { hasEnded, keyOf, type Game } from '../../../engine/game/game.ts';
import type { PlanProgress, PlanStop } from '../../../engine/game/planner.ts';
import type { Shapes, Step } from '../../../engine/game/ruleset.ts';
import { readPlans, retirePlans, type KeptPlan } from '../../../store/games/plans.ts';
import { tokenHasEnded } from '../../../store/players/tokens.ts';
import type { App } from '../../app.ts';
import { transactWithNotices } from '../../notices/commit.ts';
import { turnNotices } from '../../notices/from-games.ts';

export interface LeftPlan extends PlanProgress {
  readonly plan: Shapes['plan'];
  /** The game as it stood when the plan was left. */
  readonly start: Game;
  readonly since: readonly Step[];
  readonly endedWithToken: boolean;
}

/** The stops that the rules know nothing of. `endSeq` is where the plan was retired, if it was. */
function outsideStop(
  game: Game,
  side: string,
  endSeq: number,
  endedWithToken: boolean,
): PlanStop | undefined {
  const { seq } = game.head;
  if (hasEnded(game) && endSeq >= seq) return { code: 'game-ended', seq, detail: 'The game ended.' };
  if (keyOf(game, side))
    return {
      code: 'withdrawn',
      seq: Math.min(endSeq, seq),
      detail: 'Your seat has a key, and a plan cannot sign.',
    };
  const detail = endedWithToken ? 'The token that left it was revoked, or expired.' : 'You withdrew it.';
  return endSeq <= seq ? { code: 'withdrawn', seq: endSeq, detail } : undefined;
}

/** A stored plan, with what has become of it. It is in force unless it has a `stop`. */
export async function followPlan(
  app: Pick<App, 'database' | 'games' | 'now'>,
  game: Game,
  row: KeptPlan | null | undefined,
): Promise<LeftPlan | undefined> {
  const { planner } = game.ruleset;
  if (!planner || !row || row.seq > game.head.seq) return undefined;
  const { side, seq, tokenId } = row;
  // A token can end in many ways, so its plan is only retired later, when the move next comes to its side.
  const orphaned = tokenId ? await tokenHasEnded(app.database.prisma, tokenId, app.now()) : false;
  const { endSeq = orphaned ? game.head.seq : Infinity, endedWithToken = orphaned } = row;
  const plan = planner.schema.parse(row.plan);
  const start = await app.games.rewind(game, seq);
  const events = await app.games.events(game.id, seq, Math.min(endSeq, game.head.seq));
  const since = stepsByCommand(start, events).flat();
  const { results, stop = outsideStop(game, side, endSeq, endedWithToken) } = planner.progress(
    side,
    plan,
    since,
  );
  return { plan, start, since, results, stop, endedWithToken };
}

/**
 * The next command in the plan of the side to act. A plan that has stopped is retired, and its player is told that
 * it is their move.
 */
export async function plannedCommand(
  app: Pick<App, 'database' | 'games' | 'jobsDue' | 'now' | 'pubSub'>,
  game: Game,
  side: string,
): Promise<Shapes['command'] | undefined> {
  const row = (await readPlans(app.database.prisma, game.id)).find((each) => each.side === side);
  const left = await followPlan(app, game, row);
  if (!left) return undefined;
  if (!left.stop) return game.ruleset.planner?.next(game, side, left.plan, left.since);

  await transactWithNotices(app, undefined, async (db, notify) => {
    await retirePlans(
      db,
      { gameId: game.id, side, seq: left.start.head.seq },
      game.head.seq,
      left.endedWithToken,
    );
    notify(turnNotices(game, side));
  });
  return undefined;
}
