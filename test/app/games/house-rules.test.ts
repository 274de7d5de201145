import { describe, expect, test } from 'vitest';
import { verify } from '../../../src/rulesets/verify.ts';
import { scenarioFile } from '../../support/cases.ts';
import { DATABASES } from '../../support/database.ts';
import {
  BOTH_SEATS,
  DUEL,
  gameOf,
  ok,
  playToEnd,
  pointers,
  sharedService,
  SOLO,
} from '../../support/games.ts';
import { graphqlAt } from '../../support/graphql.ts';

const [red, blue] = DUEL.sides;
const SCENARIO = {
  ...DUEL,
  houseRules: { jokers: 0, run: '2d6', weapons: [{ id: 'carbine', range: 12, pins: 'D4' }] },
  sides: [
    {
      ...red,
      soldiers: [
        { ...red.soldiers[0], weapon: 'carbine' },
        { ...red.soldiers[1], weapon: 'mg' },
      ],
    },
    blue,
  ],
};
const RUNS = { rule: 'C13', text: 'Runs are 2D6, not 3D6.' };

describe.each(DATABASES)('house rules, on the %s database', (kind) => {
  const shared = sharedService(kind);
  const noticeOf = async (player, type) =>
    (await ok(player.get('/v1/me/notices'))).items.find((each) => each.type === type);

  test('a value out of bounds is refused with its pointer', async () => {
    const scenario = { ...DUEL, houseRules: { run: '7D6' } };
    expect(await pointers(shared.ann.post('/v1/games', { scenario }))).toEqual(['/scenario/houseRules/run']);
  });

  test('a scenario, a game, the lobby and an invitation say what differs', async () => {
    const { ann, bob } = shared;
    const checked = await ok(ann.post('/v1/scenarios/check', SCENARIO));
    const stored = await ok(ann.post('/v1/scenarios', SCENARIO));
    const game = await gameOf(ann, {
      scenario: stored.id,
      seats: [BOTH_SEATS[0], { side: 'blue', player: bob.id }],
    });
    const plain = await gameOf(ann);
    const { items } = await ok(bob.get('/v1/games'));
    const listed = ({ id }) => items.find((each) => each.id === id);
    for (const { houseRules } of [checked, stored, game, listed(game)])
      expect(houseRules).toContainEqual(RUNS);
    expect([plain.houseRules, listed(plain).houseRules]).toEqual([[], []]);
    expect((await noticeOf(bob, 'invited')).text).toContain(RUNS.text);
  });

  test('a competition, its rounds and an invitation to it say what differs', async () => {
    const { ann, eve } = shared;
    const { id } = await ok(
      ann.post('/v1/competitions', { name: 'Short runs', format: 'swiss', scenario: SCENARIO }),
    );
    const path = `/v1/competitions/${id}`;
    await ok(ann.patch(`${path}/schedule/1`, { date: '2027-01-09' }));
    await ok(ann.patch(`${path}/schedule/2`, { scenario: { ...DUEL, houseRules: { charge: 'D6' } } }));
    await ok(ann.post(`${path}/entrants`, { player: eve.id }));
    const { houseRules, schedule } = await ok(eve.get(path));
    expect(houseRules).toContainEqual(RUNS);
    expect(schedule.map((round) => round.houseRules)).toEqual([
      houseRules,
      [{ rule: 'C21', text: 'Charges are D6, not 2D6.' }],
    ]);
    expect((await noticeOf(eve, 'competition-invitation')).text).toContain(RUNS.text);
  });

  test('a client that knows only five weapons is given one of them', async () => {
    const game = await gameOf(shared.ann, { scenario: SCENARIO });
    expect(game.scenario).toEqual(SCENARIO);
    expect(game.state.soldiers[0]).toMatchObject({ weapon: 'rifle', weaponId: 'carbine' });

    const { state, scenario } = await graphqlAt(shared.service.url).get(`{ game(id: "${game.id}") {
      state { ... on CountdownState { soldiers { weapon weaponId } } }
      scenario { ... on CountdownScenario { houseRules { run weapons { pins } } sides { soldiers { weapon weaponId } } } }
    } }`);
    const armed = [
      { weapon: 'RIFLE', weaponId: 'carbine' },
      { weapon: 'MG', weaponId: 'mg' },
    ];
    expect(state.soldiers.slice(0, 2)).toEqual(armed);
    expect(scenario.sides.map(({ soldiers }) => soldiers)).toEqual([
      armed,
      Array(2).fill({ weapon: null, weaponId: null }),
    ]);
    expect(scenario.houseRules).toEqual({ run: '2d6', weapons: [{ pins: 'D4' }] });
  });

  test('a shot beyond the range is no option, and a plan is warned of it', async () => {
    const { ann } = shared;
    const game = await gameOf(ann, { scenario: SCENARIO, chance: 'reported' });
    await ok(game.send('red', { type: 'deploy' }));
    await ok(game.send('blue', { type: 'deploy' }, { dice: [1] }));
    const { options } = await ok(ann.get(`${game.path}/options`));
    const shots = options.filter(({ command }) => command.type === 'shoot');
    expect(shots).toMatchObject(Array(2).fill({ command: { soldier: 'r2' }, odds: { joker: 0 } }));

    const steps = [{ phase: '2', command: { type: 'shoot', soldier: 'r1', target: 'b1' } }];
    const { ruleset, ...position } = await shared.service.app.games.find(game.id);
    expect(ruleset.planner.warnings(position, 'red', { steps })).toMatchObject([{ code: 'out-of-range' }]);

    const { decks } = await ok(ann.get(`${game.path}/decks`));
    expect(decks).toMatchObject([{ remaining: 52, drawn: [] }]);
    expect(decks[0].cards).toHaveLength(52);
  });

  test.each([
    ['Countdown', { scenario: { ...SCENARIO, turns: 3 } }],
    [
      'Grasshoppers',
      { ...SOLO, scenario: { ...scenarioFile('hamlet-sweep'), houseRules: { jokers: 1, hand: 12 } } },
    ],
  ])('a game of %s with fewer jokers verifies, and so does its fork', async (_name, request) => {
    const { ann } = shared;
    const game = await gameOf(ann, request);
    await playToEnd(ann, game.path);
    const record = await ok(ann.get(`${game.path}/record`));
    expect(JSON.stringify(record)).not.toContain('"XB"');
    expect(verify(record).verdict).toBe('sound');

    const at = record.events.findLast(({ type }) => type === 'to-act').seq;
    const fork = await ok(ann.post(`${game.path}/forks`, { at, seats: request.seats ?? BOTH_SEATS }));
    expect(fork.houseRules).toEqual(game.houseRules);
    await playToEnd(ann, `/v1/games/${fork.id}`);
    expect(verify(await ok(ann.get(`/v1/games/${fork.id}/record`))).verdict).toBe('sound');
  });
});
