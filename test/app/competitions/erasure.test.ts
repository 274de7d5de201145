import { expect, onTestFinished, test, vi } from 'vitest';
import { organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { gameOf, ok, problem } from '../../support/games.ts';

const here = venue(DATABASES.at(-1));

/** Erases the player after their next change to a competition, or a game, is decided, and before it is committed. */
function eraseBeforeCommit(player, streams = here.service.app.competitions) {
  const commit = streams.commit.bind(streams);
  const spy = vi.spyOn(streams, 'commit').mockImplementationOnce(async (...change) => {
    await ok(player.delete('/v1/me'));
    return commit(...change);
  });
  onTestFinished(() => spy.mockRestore());
}

const create = (player) => player.post('/v1/competitions', { name: 'Orphan', format: 'league' });

test('a player who is erased while creating a competition leaves none behind', async () => {
  const [ann] = await here.players(1);
  eraseBeforeCommit(ann);
  expect(await problem(create(ann))).toBe('401 unauthenticated');
  expect((await ok(here.service.get(`/v1/competitions?organiser=${ann.id}`))).items).toEqual([]);
});

test('of an erasure and a creation that are sent together, exactly one succeeds', async () => {
  for (const player of await here.players(15)) {
    const replies = await Promise.all([create(player), player.delete('/v1/me')]);
    expect(['201 409', '401 204']).toContain(replies.map(({ status }) => status).join(' '));
  }
});

test('a player who is erased while entering is not entered', async () => {
  const [ann, bob] = await here.players(2);
  const desk = await organise(ann, { format: 'league' });
  eraseBeforeCommit(bob);
  expect(await problem(bob.post(`${desk.path}/entrants`, { player: 'me' }))).toBe('401 unauthenticated');
  expect((await desk.get('/entrants')).items).toEqual([]);
});

test('a player who is erased while taking a seat is not seated', async () => {
  const [ann, bob] = await here.players(2);
  const { path } = await gameOf(ann, { seats: [{ side: 'red', player: 'me' }] });
  eraseBeforeCommit(bob, here.service.app.games);
  expect(await problem(bob.post(`${path}/seats/blue`))).toBe('401 unauthenticated');
  expect(await ok(ann.get(path))).toMatchObject({ status: 'open', seats: [{}, { status: 'open' }] });
});

test('an organiser cannot leave a competition to one who is erased', async () => {
  const [ann, bob] = await here.players(2);
  const desk = await organise(ann, { format: 'league' });
  await desk.post('/organisers', { player: bob.id });
  eraseBeforeCommit(bob);
  expect(await problem(ann.delete(`${desk.path}/organisers/me`))).toBe('409 last-organiser');
});
