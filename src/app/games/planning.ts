import { stepsByCommand } from '../../engine/commentary/steps.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Shapes, Step } from '../../engine/game/ruleset.ts';
import { addDeliveries } from '../../store/deliveries.ts';
import { deletePlans, readPlans } from '../../store/plans.ts';
import type { App } from '../app.ts';
import { transact } from '../operations/transaction.ts';
import { playerTopic } from '../streams/pub-sub.ts';
import { noticesTo } from './consequences.ts';

export interface LeftPlan {
  readonly seq: number;
  readonly plan: Shapes['plan'];
  readonly since: readonly Step[];
  readonly inForce: boolean;
}

/** The plan that a side left, and all that has happened since. */
export async function leftPlan(
  app: Pick<App, 'database' | 'games'>,
  game: Game,
  side: string,
): Promise<LeftPlan | undefined> {
  const { planner } = game.ruleset;
  const row = planner && (await readPlans(app.database.prisma, game.id)).find((each) => each.side === side);
  if (!planner || !row || row.seq > game.head.seq) return undefined;
  const { seq } = row;
  const plan = planner.schema.parse(row.plan);
  const since = stepsByCommand(
    await app.games.rewind(game, seq),
    await app.games.events(game.id, seq, game.head.seq),
  ).flat();
  return {
    seq,
    plan,
    since,
    inForce: game.status === 'active' && !planner.handsBack(game, side, plan, since),
  };
}

/**
 * The next command in the plan of the side to act. A plan that has ended is deleted, and its player is told that
 * it is their move.
 */
export async function plannedCommand(
  app: Pick<App, 'database' | 'games' | 'jobsDue' | 'now' | 'pubSub'>,
  game: Game,
  side: string,
): Promise<Shapes['command'] | undefined> {
  const left = await leftPlan(app, game, side);
  if (!left) return undefined;
  if (left.inForce) return game.ruleset.planner?.next(game, side, left.plan, left.since);

  const notices = noticesTo(
    game,
    'your-turn',
    game.seats.filter((seat) => seat.side === side),
  );
  await transact(app, undefined, async (db) => {
    await deletePlans(db, { gameId: game.id, side, seq: left.seq });
    await addDeliveries(db, notices);
  });
  app.jobsDue.signal();
  for (const { playerId } of notices) app.pubSub.publish(playerTopic(playerId));
  return undefined;
}
