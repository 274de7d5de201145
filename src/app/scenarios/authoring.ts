import { z } from 'zod';
import { differencesSchema } from '../../engine/game/house-rules.ts';
import { houseRulesOf } from '../../engine/game/ruleset.ts';
import { openingSvg } from '../../engine/svg/board.ts';
import { scenarioSchema, type Scenario } from '../../rulesets/scenarios.ts';
import type { Queries } from '../../store/database.ts';
import { saveRequestKey } from '../../store/log/request-keys.ts';
import {
  findScenario,
  insertScenario,
  setListed,
  standsWith,
  withdrawVersions,
  type NewScenario,
} from '../../store/scenarios/scenarios.ts';
import { fault } from '../../validation/faults.ts';
import { newId } from '../ids.ts';
import { mutation, query, type Call, type Operation } from '../operations/operation.ts';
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
      houseRules: differencesSchema,
      picture: z.string().describe('The table before the first move, as SVG.'),
    })
    .meta({ id: 'CheckedScenario', description: 'A scenario that can be played.' }),
  cost: 100,
  async run({ app }, input) {
    const { ruleset, scenario } = await sentScenario(app, input.scenario);
    return {
      sides: [...ruleset.sides(scenario)],
      houseRules: houseRulesOf({ ruleset, scenario }),
      picture: openingSvg(ruleset, scenario),
    };
  },
});

const answersWithScenario = {
  tag: 'Scenarios',
  access: 'play',
  output: storedSchema,
  receipt: z.object({ id: z.string() }),
  repeat: ({ app }: Call<'play'>, { id }: { id: string }) => storedScenario(app, id),
} as const;

async function rowFor({ app, caller }: Call<'play'>, sent: Scenario): Promise<Omit<NewScenario, 'unlisted'>> {
  const { ruleset, scenario: document } = await sentScenario(app, sent);
  return { id: newId(), ruleset: ruleset.id, document, createdBy: caller.playerId, createdAt: app.now() };
}

/** Adds `row` as the next version unless it changes nothing, and gives the id of the version that is then the latest. */
async function addVersion(
  db: Queries,
  row: Omit<NewScenario, 'unlisted'>,
  follows: string,
  listed: boolean | undefined,
): Promise<string> {
  // An operator may have hidden it since the request began, and a new version would list it again.
  const earlier = await findScenario(db, follows);
  if (!earlier) throw notFound('scenario');
  if (listed !== undefined) await setListed(db, follows, listed);
  if (await standsWith(db, earlier.latestVersion, row.document)) return earlier.latestVersion;
  await insertScenario(db, { ...row, unlisted: !(listed ?? earlier.listed) }, follows);
  return row.id;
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
  input: z.strictObject({
    scenario: scenarioSchema,
    listed: z
      .boolean()
      .default(true)
      .describe(
        'False keeps it out of every list but your own. Whoever has its id can still see it and play it.',
      ),
  }),
  async run(call, { scenario, listed }) {
    const row = { ...(await rowFor(call, scenario)), unlisted: !listed };
    await transactSignedIn(call, call.remember({ id: row.id }), (db) => insertScenario(db, row));
    return storedScenario(call.app, row.id);
  },
});

const reviseScenario = mutation({
  ...answersWithScenario,
  name: 'reviseScenario',
  summary: 'Publish a new version of my scenario',
  description:
    'It has a new id, and takes the place of the last in lists. Games and competitions keep the version that they began with. If it is the same as the latest version, and that is not withdrawn, no version is made and the answer is the latest.',
  route: { method: 'POST', path: '/v1/scenarios/{id}/versions', status: 201, body: 'scenario' },
  input: z.strictObject({
    id: z.string(),
    scenario: scenarioSchema,
    listed: z
      .boolean()
      .optional()
      .describe('Whether the scenario is in lists from now on. Left out, that stays as it is.'),
  }),
  async run(call, { id, scenario, listed }) {
    const { ruleset } = await ownScenario(call, id);
    if (scenario.ruleset !== ruleset)
      throw invalid([fault(['scenario', 'ruleset'], `must stay "${ruleset}"`)]);
    const row = await rowFor(call, scenario);
    const latest = await transactSignedIn(call, undefined, async (db) => {
      const kept = await addVersion(db, row, id, listed);
      // The receipt is known only now.
      await saveRequestKey(db, call.remember({ id: kept }), call.app.now());
      return kept;
    });
    return storedScenario(call.app, latest);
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
