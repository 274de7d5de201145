import { z } from 'zod';
import { sidesHeldBy } from '../../engine/game/seats.ts';
import { combine } from '../../rulesets/combine.ts';
import { rulesets } from '../../rulesets/index.ts';
import { addJobs } from '../../store/jobs.ts';
import { deletePlans, savePlan } from '../../store/plans.ts';
import { fault, parse } from '../../validation/faults.ts';
import { doneSchema, mutation, query } from '../operations/operation.ts';
import { seqSchema } from '../operations/paging.ts';
import { forbidden, invalid, notFound, Problem, rejectFaults, staleSeq } from '../operations/problem.ts';
import { transact, transactSignedIn } from '../operations/transaction.ts';
import { playerTopic } from '../streams/pub-sub.ts';
import { requireSeat, requireStatus, visit, type Visit } from './access.ts';
import { autoplayJob } from './consequences.ts';
import { leftPlan } from './planning.ts';
import { gameIdInput } from './shapes.ts';

/** The newest version of each game that has plans. Its schema takes the plans of the older ones too. */
const planned = [
  ...new Map(rulesets.filter(({ planner }) => planner).map((each) => [each.id, each])).values(),
];

/** A plan's own fields, which are the ruleset's to describe. One that some game lacks is optional. */
const planFields: z.ZodRawShape = Object.fromEntries(
  Object.entries(combine<z.ZodType>('plan field', planned, ({ planner }) => planner?.schema.shape ?? {})).map(
    ([name, field]) => [
      name,
      planned.every(({ planner }) => planner?.schema.shape[name]) ? field : field.optional(),
    ],
  ),
);

const planSchema = z
  .strictObject({
    ...planFields,
    side: z.string(),
    seq: z.int().describe("The game's latest event when it was left."),
  })
  .meta({
    id: 'Plan',
    description: 'What the service plays for a side until the turn ends. Only that side can see it.',
  });

const sideInput = {
  ...gameIdInput,
  side: z.string().optional().describe('Needed only by a player who holds both seats.'),
};
const route = { path: '/v1/games/{id}/plan', id: 'gameId' };

function ownSide({ game, playerId }: Visit, named: string | undefined): string {
  const [only, another] = sidesHeldBy(game, playerId);
  if (named === undefined && another !== undefined)
    throw invalid([fault(['side'], 'is required, since you hold both seats')]);
  const side = named ?? only;
  if (side === undefined) throw forbidden('You hold no seat in this game.');
  requireSeat(game, side, playerId);
  return side;
}

export const leavePlan = mutation({
  name: 'leavePlan',
  tag: 'Play',
  summary: 'Leave a plan for the turn',
  description:
    'For play by post, in a seeded game. The service plays its steps as ordinary commands, passes in between, and skips a step that is refused. It replaces any earlier plan.',
  access: 'play',
  route: { method: 'PUT', ...route },
  input: z.strictObject({
    ...sideInput,
    expectedSeq: seqSchema.optional().describe("Refuse the plan unless this is the game's latest `seq`."),
    ...planFields,
  }),
  output: planSchema,
  receipt: z.object({ side: z.string(), seq: z.int() }),
  async run(call, { gameId, side: named, expectedSeq, ...plan }) {
    const { app, caller } = call;
    const visited = await visit(call, gameId);
    const { game } = visited;
    const { seq } = game.head;
    const side = ownSide(visited, named);
    if (expectedSeq !== undefined && expectedSeq !== seq) throw staleSeq(seq);
    requireStatus(game, 'active');
    const { planner, title } = game.ruleset;
    if (!planner) throw new Problem('refused', 'no-plans', `${title} is not played by plans.`);
    if (game.setup.chance !== 'seeded')
      throw new Problem('refused', 'no-plans', 'A plan cannot flip real cards, so it needs a seeded game.');
    rejectFaults(parse(planner.schema, plan).faults ?? planner.faults(game, side, plan));

    await transactSignedIn(call, call.remember({ side, seq }), async (db) => {
      await savePlan(db, { gameId, side, playerId: caller.playerId, seq, plan });
      await addJobs(db, [autoplayJob(gameId, app.now().toISOString())]);
    });
    app.pubSub.publish(playerTopic(caller.playerId));
    app.jobsDue.signal();
    return { ...plan, side, seq };
  },
  repeat: (_call, receipt, { gameId: _gameId, side: _side, expectedSeq: _expectedSeq, ...plan }) =>
    Promise.resolve({ ...plan, ...receipt }),
});

export const plan = query({
  name: 'plan',
  tag: 'Play',
  summary: 'Get my plan',
  description: 'There is none once it has handed back.',
  access: 'read',
  route: { method: 'GET', ...route },
  input: z.strictObject(sideInput),
  output: planSchema,
  cost: 50,
  async run(call, { gameId, side: named }) {
    const visited = await visit(call, gameId);
    const side = ownSide(visited, named);
    const left = await leftPlan(call.app, visited.game, side);
    if (!left?.inForce) throw notFound('plan');
    return { ...left.plan, side, seq: left.seq };
  },
});

export const withdrawPlan = mutation({
  name: 'withdrawPlan',
  tag: 'Play',
  summary: 'Withdraw my plan',
  description: 'What it has already played stands.',
  access: 'play',
  route: { method: 'DELETE', ...route, status: 204 },
  input: z.strictObject(sideInput),
  output: doneSchema,
  receipt: z.object({}),
  async run(call, { gameId, side: named }) {
    const side = ownSide(await visit(call, gameId), named);
    await transact(call.app, call.remember({}), (db) => deletePlans(db, { gameId, side }));
    call.app.pubSub.publish(playerTopic(call.caller.playerId));
    return true;
  },
  repeat: () => Promise.resolve(true),
});
