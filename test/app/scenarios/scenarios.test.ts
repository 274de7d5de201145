import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { builtInScenarios } from '../../../src/app/scenarios/built-in.ts';
import { scenarioFile } from '../../support/cases.ts';
import { DATABASES } from '../../support/database.ts';
import { DUEL, gameOf, ok, pointers, problem, sharedService } from '../../support/games.ts';

describe.each(DATABASES)('scenarios, on the %s database', (kind) => {
  const shared = sharedService(kind);

  test('a stored scenario comes back as it was written, and a game keeps its own copy', async () => {
    const { id } = await ok(shared.ann.post('/v1/scenarios', DUEL));
    expect(await ok(shared.service.get(`/v1/scenarios/${id}`))).toMatchObject({
      sides: ['red', 'blue'],
      scenario: DUEL,
    });
    expect((await gameOf(shared.bob, { scenario: id })).scenario).toEqual(DUEL);
  });

  test('pages run from the built-in scenarios on to the stored ones, each once', async () => {
    for (const name of ['One', 'Two']) await ok(shared.ann.post('/v1/scenarios', { ...DUEL, name }));
    const all = (await ok(shared.service.get('/v1/scenarios'))).items.map(({ id }) => id);
    const paged = [];
    for (let query = ''; query !== null;) {
      const { items, next } = await ok(shared.service.get(`/v1/scenarios?limit=2${query}`));
      paged.push(...items.map(({ id }) => id));
      query = next && `&after=${next}`;
    }
    expect(paged).toEqual(all);
    expect(all).toEqual(expect.arrayContaining(['orchard-farm', 'hamlet-sweep']));
    expect(all.length).toBeGreaterThan(builtInScenarios.size + 1);
    expect(await pointers(shared.service.get('/v1/scenarios?after=nonsense'))).toEqual(['/after']);
  });

  test('every fault is named, by its pointer into what was sent', async () => {
    const faulty = structuredClone(DUEL);
    faulty.sides[0].soldiers[1].id = 'r1';
    faulty.sides[1].soldiers[0].at.x = 99;
    const expected = ['/sides/0/soldiers/1/id', '/sides/1/soldiers/0/at'];
    expect((await pointers(shared.ann.post('/v1/scenarios', faulty))).sort()).toEqual(expected);
    expect((await pointers(shared.ann.post('/v1/games', { scenario: faulty }))).sort()).toEqual(
      expected.map((each) => `/scenario${each}`),
    );
    expect(
      await pointers(shared.ann.post('/v1/games', { scenario: { ...DUEL, turns: '1', colour: 'red' } })),
    ).toEqual(['/scenario/turns', '/scenario/colour']);
  });

  test('an unknown scenario is named as the fault', async () => {
    expect(await pointers(shared.ann.post('/v1/games', { scenario: 'constructor' }))).toEqual(['/scenario']);
    expect(await problem(shared.service.get('/v1/scenarios/nowhere'))).toBe('404 not-found');
  });

  test('the published JSON Schema takes every built-in scenario, and catches a misspelt field', async () => {
    const valid = new Ajv({ strict: false }).compile(
      await ok(shared.service.get('/v1/scenario.schema.json')),
    );
    expect([...builtInScenarios.keys()].filter((id) => !valid(scenarioFile(id)))).toEqual([]);
    expect(valid({ ...DUEL, terain: [] })).toBe(false);
  });
});
