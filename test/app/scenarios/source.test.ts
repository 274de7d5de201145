import { describe, expect, test } from 'vitest';
import { scenarioFile } from '../../support/cases.ts';
import { concede, organise } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { BOTH_SEATS, deployedDuel, DUEL, gameOf, ok, pointers, sharedService } from '../../support/games.ts';

const WHOLE = { scenarioId: null, scenarioVersion: null, scenarioAuthor: null, scenarioBuiltIn: false };

describe.each(DATABASES)("a scenario's source, on the %s database", (kind) => {
  const shared = sharedService(kind);
  const listed = async (query: string) =>
    (await ok(shared.service.get(`/v1/games?${query}`))).items.map(({ id }) => id);
  async function storedBy(author, document = DUEL) {
    const { id } = await ok(author.post('/v1/scenarios', document));
    const scenarioAuthor = { id: author.id, name: author.name };
    return { scenarioId: id, scenarioVersion: 1, scenarioAuthor, scenarioBuiltIn: false };
  }

  test("an invitation tells a built-in scenario from a player's of the same name", async () => {
    const { bob, eve } = shared;
    const copy = await storedBy(eve, scenarioFile('orchard-farm'));
    const seats = [{ side: 'german', player: bob.id }];
    for (const scenario of ['orchard-farm', copy.scenarioId, scenarioFile('orchard-farm')])
      await gameOf(eve, { scenario, seats, rated: true });
    expect((await ok(bob.get('/v1/games?invited=me'))).items).toMatchObject([
      { scenarioName: 'Orchard Farm', ...WHOLE },
      { scenarioName: 'Orchard Farm', ...copy },
      { scenarioId: 'orchard-farm', scenarioAuthor: null, scenarioBuiltIn: true },
    ]);
  });

  test('a fork and a rematch keep it, and its author can be erased', async () => {
    const author = await shared.service.signUp('Author');
    const source = await storedBy(author);
    const game = await deployedDuel(shared.ann, shared.bob, { scenario: source.scenarioId });
    await concede(shared.bob, game.id);
    const fork = await ok(shared.eve.post(`${game.path}/forks`, { at: game.seq, seats: BOTH_SEATS }));
    const rematch = await ok(shared.bob.post(`${game.path}/rematch`));
    expect([game, fork, rematch]).toMatchObject([source, source, source]);
    expect(await listed(`scenario=${source.scenarioId}`)).toEqual([rematch.id, fork.id, game.id]);
    await ok(author.delete('/v1/me'));
    expect((await ok(shared.eve.get(game.path))).scenarioAuthor).toEqual({ id: author.id, name: null });
  });

  test("a competition's games have its source, or that of their round", async () => {
    const { ann, bob, eve } = shared;
    const [usual, own] = [await storedBy(ann), await storedBy(eve)];
    const settings = { format: 'round-robin', legs: 2, scenario: usual.scenarioId };
    const desk = await organise(ann, settings, [bob, eve]);
    const scheduled = await ok(ann.patch(`${desk.path}/schedule/2`, { scenario: own.scenarioId }));
    expect(scheduled).toMatchObject({ ...usual, schedule: [own] });
    expect((await ok(bob.get('/v1/competitions'))).items).toMatchObject([usual]);
    for (const [index, source] of [usual, own].entries()) {
      const [match] = await desk.play(index + 1);
      expect(await ok(bob.get(`/v1/games/${match.game}`))).toMatchObject(source);
      await ok(ann.put(`${desk.path}/matches/${match.id}/result`, { outcome: 'home', ruling: true }));
    }
    expect(await desk.post('/cut', { size: 2 })).toMatchObject(usual);
  });

  test('games are filtered by whether they are rated, and by when they last changed', async () => {
    const { scenarioId: scenario } = await storedBy(shared.ann);
    const running = await gameOf(shared.ann, { scenario });
    const rated = await deployedDuel(shared.ann, shared.bob, { scenario, rated: true });
    await concede(shared.bob, rated.id);
    const ended = Date.parse((await ok(shared.ann.get(rated.path))).updatedAt);
    const found = (query: string) => listed(`scenario=${scenario}&${query}`);
    expect([await found('rated=true'), await found('rated=false')]).toEqual([[rated.id], [running.id]]);
    expect(await found('since=2020-02-29')).toEqual([rated.id, running.id]);
    expect(await found(`since=${running.updatedAt}`)).toEqual([rated.id, running.id]);
    const inParis = new Date(ended + 3_600_000).toISOString().replace('Z', '+01:00');
    expect(await found(`since=${inParis}`)).toEqual([rated.id]);
    expect(await found(`since=${new Date(ended + 1).toISOString()}`)).toEqual([]);
    for (const since of ['2026-02-30', '14/03/2026', '2026-03-14T19:30:00', '0000-01-01'])
      expect(await pointers(shared.ann.get(`/v1/games?since=${since}`))).toEqual(['/since']);
  });
});
