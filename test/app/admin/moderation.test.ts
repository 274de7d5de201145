import { beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '../../../src/app/durations.ts';
import { concede, organise } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { deployedDuel, DUEL, ok, pointers, problem, sharedService } from '../../support/games.ts';
import { operatorOf } from '../../support/operator.ts';

describe.each(DATABASES)('on the %s database', (kind) => {
  let ahead = 0;
  const here = sharedService(kind, { now: () => new Date(Date.now() + ahead) });
  let operator;
  beforeAll(async () => void (operator = await operatorOf(here.service)));

  const store = (name) => ok(here.eve.post('/v1/scenarios', { ...DUEL, name }));
  const revise = ({ id }, name) => here.eve.post(`/v1/scenarios/${id}/versions`, { ...DUEL, name });
  const hide = ({ id }) => ok(operator.post(`/v1/admin/scenarios/${id}/hide`));
  const listed = async (query = '') => JSON.stringify(await ok(here.eve.get(`/v1/scenarios${query}`)));

  /** The requests that would take `scenario` from an ended game, or from a competition. */
  async function successorsOf(scenario) {
    const game = await deployedDuel(here.ann, here.bob, { scenario });
    await concede(here.bob, game.id);
    const desk = await organise(here.ann, { format: 'league', scenario }, ['A', 'B']);
    return {
      rematch: () => here.ann.post(`${game.path}/rematch`, {}),
      fork: () => here.ann.post(`${game.path}/forks`, { at: game.seq }),
      cut: (more = {}) => here.ann.post(`${desk.path}/cut`, { size: 2, ...more }),
    };
  }

  test('hiding one version of a scenario hides them all, and its author cannot list it again', async () => {
    const first = await store('Hateful 1');
    const versions = [first, await ok(revise(first, 'Hateful 2')), await ok(revise(first, 'Hateful 3'))];
    await hide(versions[1]);
    for (const version of versions) {
      expect(await problem(here.eve.get(`/v1/scenarios/${version.id}`))).toBe('404 not-found');
      expect(await problem(revise(version, 'Hateful 4'))).toBe('404 not-found');
      expect(await pointers(here.eve.post('/v1/games', { scenario: version.id }))).toEqual(['/scenario']);
    }
    const copy = { ...DUEL, name: 'Hateful 1' };
    for (const [path, body] of [
      ['/v1/scenarios', copy],
      ['/v1/scenarios/check', copy],
      ['/v1/games', { scenario: copy }],
      ['/v1/competitions', { name: 'Cup', format: 'swiss', scenario: copy }],
    ])
      expect((await here.eve.post(path, body)).body.detail, path).toMatch(/an operator has hidden/);
    expect((await listed()) + (await listed('?author=me'))).not.toContain('Hateful');

    await ok(operator.post(`/v1/admin/scenarios/${first.id}/restore`));
    for (const { id } of versions) await ok(here.bob.get(`/v1/scenarios/${id}`));
    expect(await listed()).toContain('Hateful 3');
  });

  test('a version that is published while its scenario is being hidden is refused, or hidden too', async () => {
    const first = await store('Racing');
    await Promise.all([revise(first, 'Racing 2'), hide(first), revise(first, 'Racing 3')]);
    expect(await listed()).not.toContain('Racing');
  });

  test.each([
    ['withdrawn', ({ id }) => id, ({ id }) => ok(here.eve.post(`/v1/scenarios/${id}/withdraw`))],
    ['hidden', ({ id }) => id, hide],
    ['hidden, and was sent whole', ({ scenario }) => scenario, hide],
  ])('no rematch, fork or cut starts a scenario that is %s', async (name, choiceOf, takeDown) => {
    const stored = await store(name);
    const { rematch, fork, cut } = await successorsOf(choiceOf(stored));
    await takeDown(stored);
    for (const start of [rematch, fork, cut]) expect(await problem(start())).toBe('409 scenario-unavailable');
    expect(await ok(cut({ scenario: 'orchard-farm' }))).toMatchObject({ scenarioId: 'orchard-farm' });
  });

  test('a scenario that is shown again can be played again', async () => {
    const stored = await store('Pardoned');
    const starts = await successorsOf(stored.id);
    await hide(stored);
    await ok(operator.post(`/v1/admin/scenarios/${stored.id}/restore`));
    for (const start of Object.values(starts))
      expect(await ok(start())).toMatchObject({ scenarioId: stored.id });
  });

  test('a player keeps the name that an operator gave for 30 days, and never gets the old one back', async () => {
    const rude = await here.service.signUp('Very Rude');
    const rename = (name) => rude.patch('/v1/me', { name });
    await ok(operator.patch(`/v1/admin/players/${rude.id}`, { name: 'Player 9' }));
    await ok(rename('Player 9'));
    ahead = 29 * DAY;
    for (const name of ['Very Rude', 'Ruder Still'])
      expect(await problem(rename(name))).toBe('403 forbidden');
    ahead = 31 * DAY;
    for (const name of ['Very Rude', 'very rude', 'V\u0435ry Rude'])
      expect(await problem(rename(name))).toBe('403 forbidden');
    await ok(rename('Reformed'));
    expect((await ok(operator.get(`/v1/admin/log?playerId=${rude.id}`))).items).toMatchObject([
      { formerName: 'Very Rude', newName: 'Player 9', player: { name: 'Reformed' } },
    ]);
  });
});
