import { z } from 'zod';
import { keyOf, type Game } from '../../../engine/game/game.ts';
import type { Shapes } from '../../../engine/game/ruleset.ts';
import { sidesHeldBy } from '../../../engine/game/seats.ts';
import { addJobs } from '../../../store/jobs.ts';
import { readLatestPlan, retirePlans, savePlan } from '../../../store/games/plans.ts';
import { fault, parse } from '../../../validation/faults.ts';
import { transactWithNotices } from '../../notices/commit.ts';
import { waitingInGames } from '../../notices/waiting.ts';
import { doneSchema, mutation, query, type Call } from '../../operations/operation.ts';
import { seqSchema } from '../../operations/paging.ts';
import { forbidden, invalid, notFound, Problem, rejectFaults, staleSeq } from '../../operations/problem.ts';
import { transactSignedIn } from '../../operations/transaction.ts';
import { requireSeat, requireStatus, visit, type Visit } from '../access.ts';
import { planJob } from '../related-rows.ts';
import { planFields, planReportSchema, planSchema, warningsSchema } from '../views/plan-shapes.ts';
import { followPlan, type LeftPlan } from '../jobs/planning.ts';
import { gameIdInput } from '../views/shapes.ts';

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

function requirePlayable(game: Game, side: string, plan: Shapes['plan']): void {
  requireStatus(game, 'active');
  const { planner, title } = game.ruleset;
  if (!planner) throw new Problem('refused', 'no-plans', `${title} is not played by plans.`);
  if (game.setup.chance !== 'seeded')
    throw new Problem('refused', 'no-plans', 'A plan cannot flip real cards, so it needs a seeded game.');
  if (keyOf(game, side))
    throw new Problem(
      'refused',
      'no-plans',
      'The service cannot sign for you, so a seat with a key has no plans.',
    );
  rejectFaults(parse(planner.schema, plan).faults ?? planner.faults(game, side, plan));
}

/** `start` is the game as it stood when the plan was left. */
function presentPlan(start: Game, side: string, plan: Shapes['plan']): z.infer<typeof planSchema> {
  const warnings = start.ruleset.planner?.warnings(start, side, plan) ?? [];
  return { ...plan, side, seq: start.head.seq, warnings };
}

async function latestPlan(
  call: Call,
  gameId: string,
  named: string | undefined,
): Promise<LeftPlan & { readonly side: string }> {
  const visited = await visit(call, gameId);
  const side = ownSide(visited, named);
  const row = await readLatestPlan(call.app.database.prisma, gameId, side);
  const left = await followPlan(call.app, visited.game, row);
  if (!left) throw notFound('plan');
  return { ...left, side };
}

export const previewPlan = query({
  name: 'previewPlan',
  tag: 'Play',
  summary: 'Try a plan without leaving it',
  description: 'Gives the warnings that it would have, or the problem that it would get. Nothing is stored.',
  access: 'read',
  route: { method: 'POST', ...route, path: `${route.path}/preview` },
  input: z.strictObject({ ...sideInput, ...planFields }),
  output: z
    .strictObject({ seq: z.int().describe("The game's latest event."), warnings: warningsSchema })
    .meta({ id: 'PlanPreview', description: 'The warnings of a plan that would be accepted.' }),
  cost: 50,
  async run(call, { gameId, side: named, ...plan }) {
    const visited = await visit(call, gameId);
    const side = ownSide(visited, named);
    requirePlayable(visited.game, side, plan);
    const { seq, warnings } = presentPlan(visited.game, side, plan);
    return { seq, warnings };
  },
});

export const leavePlan = mutation({
  name: 'leavePlan',
  tag: 'Play',
  summary: 'Leave a plan for the turn',
  description:
    'For play by post, in a seeded game. The service plays its steps as ordinary commands, passes in between, and skips a step that is refused. `warnings` names the steps that would be refused as things stand. It replaces any earlier plan, and ends if the token that left it is revoked or expires.',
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
    requirePlayable(game, side, plan);

    await transactSignedIn(call, call.remember({ side, seq }), async (db) => {
      await savePlan(db, { gameId, side, playerId: caller.playerId, tokenId: caller.tokenId, seq, plan });
      await addJobs(db, [planJob({ gameId, side, playerId: caller.playerId }, app.now().toISOString())]);
    });
    app.jobsDue.signal();
    return presentPlan(game, side, plan);
  },
  async repeat(
    { app: { games } },
    { side, seq },
    { gameId, side: _side, expectedSeq: _expectedSeq, ...plan },
  ) {
    return presentPlan(await games.rewind(await games.load(gameId), seq), side, plan);
  },
});

export const plan = query({
  name: 'plan',
  tag: 'Play',
  summary: 'Get my plan',
  description: 'There is none once it has stopped. `planReport` still has it then.',
  access: 'read',
  route: { method: 'GET', ...route },
  input: z.strictObject(sideInput),
  output: planSchema,
  cost: 50,
  async run(call, { gameId, side: named }) {
    const left = await latestPlan(call, gameId, named);
    if (left.stop) throw notFound('plan');
    return presentPlan(left.start, left.side, left.plan);
  },
});

export const planReport = query({
  name: 'planReport',
  tag: 'Play',
  summary: 'What became of my plan?',
  description:
    'What became of each step of my latest plan, and why it stopped. It is kept until I leave another, and stays secret after the game.',
  access: 'read',
  route: { method: 'GET', ...route, path: `${route.path}/report` },
  input: z.strictObject(sideInput),
  output: planReportSchema,
  cost: 50,
  async run(call, { gameId, side: named }) {
    const { start, side, results, stop, ...left } = await latestPlan(call, gameId, named);
    const unreached = stop
      ? { outcome: 'dropped' as const, seq: stop.seq, detail: 'The plan stopped before this step.' }
      : { outcome: 'waiting' as const, seq: null, detail: 'Its moment has not come.' };
    return {
      plan: presentPlan(start, side, left.plan),
      steps: results.map((result) => result ?? unreached),
      stop: stop ?? null,
    };
  },
});

export const withdrawPlan = mutation({
  name: 'withdrawPlan',
  tag: 'Play',
  summary: 'Withdraw my plan',
  description: 'What it has already played stands, and `planReport` keeps its steps.',
  access: 'play',
  route: { method: 'DELETE', ...route, status: 204 },
  input: z.strictObject(sideInput),
  output: doneSchema,
  receipt: z.object({}),
  async run(call, { gameId, side: named }) {
    const visited = await visit(call, gameId);
    const side = ownSide(visited, named);
    const { seq } = visited.game.head;
    await transactWithNotices(call.app, call.remember({}), async (db, notify) => {
      if (!(await retirePlans(db, { gameId, side }, seq))) return;
      // Read after the plan has gone, since the move may have come round meanwhile.
      const waiting = await waitingInGames(db, call.caller.playerId);
      notify(waiting.filter(({ notice }) => notice.gameId === gameId && notice.side === side));
    });
    return true;
  },
  repeat: () => Promise.resolve(true),
});
