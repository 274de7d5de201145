import { z } from 'zod';
import { openingSvg } from '../../engine/svg/board.ts';
import { scenarioSchema, type Scenario } from '../../rulesets/scenarios.ts';
import { findScenario, insertScenario, withdrawVersions } from '../../store/scenarios/scenarios.ts';
import { fault } from '../../validation/faults.ts';
import { newId } from '../ids.ts';
import { mutation, query, type Call, type Operation, type WriteCall } from '../operations/operation.ts';
import { forbidden, invalid, notFound } from '../operations/problem.ts';
import { transact, transactSignedIn } from '../operations/transaction.ts';
import { sentScenario } from './choice.ts';
import { sidesSchema, storedScenario, storedSchema } from './stored.ts';

type Stored = z.infer<typeof storedSchema>;

const checkScenario = query({
  name: 'checkScenario',
  tag: 'Scenarios',
  summary: 'Check a scenario, and see its picture',
  description: 'It is refused exactly as storing it would be. Nothing is stored.',
  access: 'anyone',
  route: { method: 'POST', path: '/v1/scenarios/check', body: 'scenario' },
  input: z.strictObject({ scenario: scenarioSchema }),
  output: z
    .strictObject({
      sides: sidesSchema,
      picture: z.string().describe('The table before the first move, as SVG.'),
    })
    .meta({ id: 'CheckedScenario', description: 'A scenario that can be played.' }),
  cost: 100,
  async run({ app }, input) {
    const { ruleset, scenario } = await sentScenario(app, input.scenario);
    return { sides: [...ruleset.sides(scenario)], picture: openingSvg(ruleset, scenario) };
  },
});

const answersWithScenario = {
  tag: 'Scenarios',
  access: 'play',
  output: storedSchema,
  receipt: z.object({ id: z.string() }),
  repeat: ({ app }: Call<'play'>, { id }: { id: string }) => storedScenario(app, id),
} as const;

async function store(
  call: WriteCall<'play', { id: string }>,
  sent: Scenario,
  follows?: string,
): Promise<Stored> {
  const { app, caller } = call;
  const { ruleset, scenario: document } = await sentScenario(app, sent);
  const row = {
    id: newId(),
    ruleset: ruleset.id,
    document,
    createdBy: caller.playerId,
    createdAt: app.now(),
  };
  await transactSignedIn(call, call.remember({ id: row.id }), async (db) => {
    // An operator may have hidden it since the request began, and a new version would list it again.
    if (follows && !(await findScenario(db, follows))) throw notFound('scenario');
    await insertScenario(db, row, follows);
  });
  return storedScenario(app, row.id);
}

async function ownScenario({ app, caller }: Call<'play'>, id: string): Promise<Stored> {
  const found = await storedScenario(app, id);
  if (found.createdBy !== caller.playerId) throw forbidden("Only a scenario's author may change it.");
  return found;
}

const createScenario = mutation({
  ...answersWithScenario,
  name: 'createScenario',
  summary: 'Store a scenario',
  description:
    'It is checked fully, and each fault is reported with its pointer. Anyone can then see it and play it.',
  route: { method: 'POST', path: '/v1/scenarios', status: 201, body: 'scenario' },
  input: z.strictObject({ scenario: scenarioSchema }),
  run: (call, { scenario }) => store(call, scenario),
});

const reviseScenario = mutation({
  ...answersWithScenario,
  name: 'reviseScenario',
  summary: 'Publish a new version of my scenario',
  description:
    'It has a new id, and takes the place of the last in lists. Games and competitions keep the version that they began with.',
  route: { method: 'POST', path: '/v1/scenarios/{id}/versions', status: 201, body: 'scenario' },
  input: z.strictObject({ id: z.string(), scenario: scenarioSchema }),
  async run(call, { id, scenario }) {
    const { ruleset } = await ownScenario(call, id);
    if (scenario.ruleset !== ruleset)
      throw invalid([fault(['scenario', 'ruleset'], `must stay "${ruleset}"`)]);
    return store(call, scenario, id);
  },
});

const withdrawScenario = mutation({
  ...answersWithScenario,
  name: 'withdrawScenario',
  summary: 'Withdraw my scenario',
  description:
    'No version so far can be chosen again. Games and competitions that have one play on, and a new version brings it back.',
  route: { method: 'POST', path: '/v1/scenarios/{id}/withdraw' },
  input: z.strictObject({ id: z.string() }),
  async run(call, { id }) {
    await ownScenario(call, id);
    await transact(call.app, call.remember({ id }), (db) => withdrawVersions(db, id, call.app.now()));
    return storedScenario(call.app, id);
  },
});

export const authoringOperations: readonly Operation[] = [
  checkScenario,
  createScenario,
  reviseScenario,
  withdrawScenario,
];
