import { describe, expect, test } from 'vitest';
import { organise } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { DUEL, gameOf, ok, pointers, problem, sharedService } from '../../support/games.ts';

describe.each(DATABASES)('on the %s database', (kind) => {
  const here = sharedService(kind);
  const listed = async (query = '') =>
    (await ok(here.ann.get(`/v1/scenarios${query}`))).items
      .filter(({ builtIn }) => !builtIn)
      .map(({ id }) => id);

  test('a check draws either game, refuses as storing would, and stores nothing', async () => {
    for (const id of ['orchard-farm', 'hamlet-sweep']) {
      const { scenario, sides } = await ok(here.service.get(`/v1/scenarios/${id}`));
      expect(await ok(here.service.post('/v1/scenarios/check', scenario))).toEqual({
        sides,
        houseRules: [],
        picture: expect.stringMatching(/^<svg/),
      });
    }
    const faulty = { ...DUEL, sides: [DUEL.sides[0], DUEL.sides[0]] };
    expect(await pointers(here.service.post('/v1/scenarios/check', faulty))).toEqual(
      await pointers(here.ann.post('/v1/scenarios', faulty)),
    );
    expect(await listed()).toEqual([]);
  });

  test('only its author revises or withdraws a scenario, and games keep the version that they began with', async () => {
    const first = await ok(here.ann.post('/v1/scenarios', DUEL));
    const path = `/v1/scenarios/${first.id}`;
    const game = await gameOf(here.bob, { scenario: first.id });
    const desk = await organise(here.eve, { format: 'swiss', scenario: first.id }, [here.ann, here.bob]);
    for (const [route, body] of [
      [`${path}/versions`, DUEL],
      [`${path}/withdraw`],
      ['/v1/scenarios/orchard-farm/withdraw'],
    ])
      expect(await problem(here.bob.post(route, body))).toBe('403 forbidden');

    const revised = await Promise.all(
      [2, 3].map((turns) => ok(here.ann.post(`${path}/versions`, { ...DUEL, turns }))),
    );
    expect(revised.map(({ version }) => version).sort()).toEqual([2, 3]);
    const latest = revised.find(({ version }) => version === 3).id;
    expect([await listed(), (await ok(here.bob.get(path))).latestVersion]).toEqual([[latest], latest]);

    await ok(here.ann.post(`${path}/withdraw`));
    expect([await listed(), await listed('?author=me')]).toEqual([[], [latest]]);
    for (const scenario of [first.id, latest])
      expect(await pointers(here.bob.post('/v1/games', { scenario }))).toEqual(['/scenario']);
    const [match] = await desk.play(1);
    for (const id of [game.id, match.game])
      expect(await ok(here.bob.get(`/v1/games/${id}`))).toMatchObject({
        scenarioId: first.id,
        scenarioVersion: 1,
        scenario: { turns: 1 },
      });
  });

  test('an unlisted scenario is in its author’s own list alone, and plays for whoever has its id', async () => {
    const first = await ok(here.eve.post('/v1/scenarios?listed=false', DUEL));
    const path = `/v1/scenarios/${first.id}`;
    const { id } = await ok(here.eve.post(`${path}/versions`, { ...DUEL, turns: 2 }));
    const findsIt = async (who, query = '') =>
      (await ok(who.get(`/v1/scenarios${query}`))).items.some((each) => each.id === id);
    const hers = `?author=${here.eve.id}`;
    for (const who of [here.service, here.bob])
      expect([await findsIt(who), await findsIt(who, hers)]).toEqual([false, false]);
    expect([await findsIt(here.eve), await findsIt(here.eve, hers)]).toEqual([false, true]);
    expect(await ok(here.service.get(`/v1/scenarios/${id}`))).toMatchObject({ listed: false, version: 2 });
    await gameOf(here.bob, { scenario: id });

    const relisted = await ok(here.eve.post(`${path}/versions?listed=true`, { ...DUEL, turns: 2 }));
    expect([relisted.id, relisted.listed, await findsIt(here.bob)]).toEqual([id, true, true]);
  });

  test('publishing no change makes no version, unless it brings a withdrawn scenario back', async () => {
    const { id } = await ok(here.bob.post('/v1/scenarios', DUEL));
    const publish = async (scenario) =>
      (await ok(here.bob.post(`/v1/scenarios/${id}/versions`, scenario))).version;
    const reordered = Object.fromEntries(Object.entries({ ...DUEL, $schema: 'schema.json' }).reverse());
    expect(await publish(reordered)).toBe(1);
    expect(await Promise.all([1, 2].map(() => publish({ ...DUEL, turns: 2 })))).toEqual([2, 2]);
    expect(await publish(DUEL)).toBe(3);
    await ok(here.bob.post(`/v1/scenarios/${id}/withdraw`));
    expect(await publish(DUEL)).toBe(4);
  });
});
