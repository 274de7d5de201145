import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { QUEUED_EACH, queueReview, reviewIdOf } from '../../../src/app/games/review/job.ts';
import judge from '../../../src/app/games/review/judge.ts';
import { createClient, waitForReview } from '../../../src/client/index.ts';
import { reviewGame } from '../../../src/engine/review/review.ts';
import { findRuleset } from '../../../src/rulesets/index.ts';
import { findReview, saveReview, sweepReviews } from '../../../src/store/games/reviews.ts';
import { golden } from '../../golden/records.ts';
import { DATABASES } from '../../support/database.ts';
import { BOTH_SEATS, eventsOf, gameOf, ok, playToEnd, problem, sharedService } from '../../support/games.ts';

const asJson = (value) => JSON.parse(JSON.stringify(value));

test('a review is the same however often it is stopped and stored', () => {
  const { events } = golden('countdown-1/take-backs');
  const progress = [];
  let step = { moments: [] };
  while (!('result' in step)) {
    step = asJson(judge({ events, moments: step.moments, milliseconds: 0 }));
    progress.push(step.progress ?? 1);
  }
  expect(step.result).toEqual(asJson(reviewGame(events, findRuleset)));
  expect(progress).toHaveLength(step.result.commands.length + 1);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});

describe.each(DATABASES)('reviews, on the %s database', (kind) => {
  const shared = sharedService(kind);
  const ready = (id, token?) => waitForReview(createClient({ url: shared.service.url, token }), id);

  async function conceded(request = {}) {
    const game = await gameOf(shared.ann, request);
    await ok(game.send('red', { type: 'concede' }));
    return game;
  }

  function watchThreads() {
    const run = vi.spyOn(shared.service.app.botThreads, 'run');
    onTestFinished(() => run.mockRestore());
    return run;
  }

  test('anyone can have a finished game reviewed, and it is worked out once', async () => {
    const { service, ann } = shared;
    const { id, path } = await gameOf(ann);
    expect(await problem(service.get(`${path}/review`))).toBe('409 wrong-status');
    await playToEnd(ann, path);
    expect(await ok(service.get(`${path}/review`))).toEqual({ status: 'working', progress: 0 });
    const review = await ready(id);
    expect(review).toEqual({
      status: 'ready',
      ...asJson(reviewGame(await eventsOf(ann, path), findRuleset)),
    });

    const run = watchThreads();
    expect(await ok(ann.get(`${path}/review`))).toEqual(review);
    const query = `{ game(id: "${id}") { review { status: __typename ... on ReadyReview { commands { best { __typename } } } } } }`;
    const { data } = await ok(service.post('/graphql', { query }));
    expect(data.game.review.commands[0].best).toEqual({ __typename: 'CountdownDeploy' });
    expect(run).not.toHaveBeenCalled();
  });

  test("a private game's review is for its players", async () => {
    const { id, path } = await conceded({ visibility: 'private' });
    await ready(id, shared.ann.token);
    expect(await problem(shared.eve.get(`${path}/review`))).toBe('404 not-found');
  });

  test('a finished fork is not reviewed while its parent runs', async () => {
    const { ann } = shared;
    const parent = await gameOf(ann);
    const { seq: at } = await ok(parent.send('red', { type: 'deploy' }));
    const { id } = await ok(ann.post(`${parent.path}/forks`, { at, seats: BOTH_SEATS }));
    await ok(ann.post(`/v1/games/${id}/commands`, { side: 'red', command: { type: 'concede' } }));
    expect(await problem(ann.get(`/v1/games/${id}/review`))).toBe('409 wrong-status');
    await ok(parent.send('red', { type: 'concede' }));
    expect((await ready(id)).commands).toHaveLength(2);
  });

  test('a review that fails says so, and is tried again after a sweep', async () => {
    const { service } = shared;
    const { id, path } = await conceded();
    watchThreads().mockRejectedValueOnce(new Error('The thread ran out of memory.'));
    await vi.waitFor(
      async () => expect(await problem(service.get(`${path}/review`))).toBe('503 review-failed'),
      {
        timeout: 20_000,
      },
    );
    await sweepReviews(service.app.database.prisma, 100);
    expect((await ready(id)).commands).toHaveLength(1);
  });

  test('a late step does not undo a review, and only the newest are kept', async () => {
    const { app } = shared.service;
    const { prisma } = app.database;
    const { id } = await conceded();
    const { summary } = await ready(id);
    const key = reviewIdOf(await app.games.load(id));
    await saveReview(prisma, key, { progress: 1, moments: [] }, new Date());
    await saveReview(prisma, 'older', { progress: 0.5, moments: [] }, new Date(0));
    await sweepReviews(prisma, 1);
    expect((await findReview(prisma, key)).result.summary).toBe(summary);
    expect(await prisma.review.count()).toBe(1);
  });

  test('callers with no token share one place in the queue, which leaves a player their own', async () => {
    const { app } = shared.service;
    const { prisma } = app.database;
    // Jobs that are asked for tomorrow stay in the queue.
    const later = { ...app, now: () => new Date(Date.now() + 86_400_000) };
    for (let game = 0; game < 3 * QUEUED_EACH; game++) await queueReview(later, `game-${game}`, null);
    expect(await prisma.job.count({ where: { id: { startsWith: 'review:game-' } } })).toBeLessThanOrEqual(
      QUEUED_EACH,
    );
    expect((await ready((await conceded()).id, shared.bob.token)).status).toBe('ready');
  });

  test('a review outlasts a restart', async () => {
    const { id, path } = await conceded();
    const review = await ready(id, shared.bob.token);
    await shared.service.stop();
    expect(await ok((await shared.service.another()).get(`${path}/review`))).toEqual(review);
  });
});
