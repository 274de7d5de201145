import { describe, expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../../src/client/index.ts';
import { organise } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { eventsOf, gameOf, ok, problem, sharedService } from '../../support/games.ts';
import { graphqlAt } from '../../support/graphql.ts';
import { restoreTo } from '../../support/restore.ts';

const DEPLOY = { type: 'deploy' };

describe('after a backup is restored', () => {
  const shared = sharedService(DATABASES.at(-1));

  /** A game whose last event is about to be undone. */
  async function playedOn() {
    const game = await gameOf(shared.ann);
    const { seq, hash } = await ok(game.send('red', DEPLOY, { entropy: 'before' }));
    return { ...game, last: { seq, hash }, restore: () => restoreTo(shared.service, game.id, game.seq) };
  }

  async function league() {
    const event = await organise(shared.ann, { format: 'league' });
    const { id, seq } = await event.get('');
    await event.enter('Guest');
    return { ...event, id, seq, restore: () => restoreTo(shared.service, id, seq) };
  }

  test('a GraphQL subscription ends with an error, and not as a game does', async () => {
    const [game, event] = [await playedOn(), await league()];
    const { open } = graphqlAt(shared.service.url).connect();
    const fields = [
      `gameEvents(gameId: "${game.id}", after: ${game.last.seq - 1})`,
      `liveStandings(competitionId: "${event.id}")`,
      `liveHistory(competitionId: "${event.id}", after: ${event.seq})`,
    ];
    const streams = fields.map((field) => open(`subscription { ${field} { __typename } }`));
    await Promise.all(streams.map((stream) => stream.next()));
    await Promise.all([game.restore(), event.restore()]);
    for (const stream of streams)
      await expect(stream.next()).rejects.toMatchObject([{ extensions: { code: 'stale-seq' } }]);
  });

  test('server-sent events end with the problem', async () => {
    const game = await playedOn();
    const response = await fetch(`${shared.service.url}${game.path}/stream`);
    await game.restore();
    const [, json] = /event: problem\ndata: (.*)\n\n$/.exec(await response.text());
    expect(JSON.parse(json)).toMatchObject({ status: 409, code: 'stale-seq', seq: game.seq });
  });

  test('a reader who was away cannot resume by hash, even once the game is as long again', async () => {
    const game = await playedOn();
    await game.restore();
    await ok(shared.ann.get(game.path));
    const again = await ok(game.send('red', DEPLOY, { entropy: 'after' }));
    await ok(game.send('blue', DEPLOY));
    const resume = ({ seq, hash }) => shared.ann.stream(`${game.path}/stream?after=${seq}&afterHash=${hash}`);
    expect(again.seq).toBe(game.last.seq);
    expect(await problem(resume(game.last))).toBe('409 stale-seq');
    const stream = await resume(again);
    onTestFinished(stream.close);
    expect((await stream.next()).seq).toBe(again.seq + 1);
  });

  test('the typed client starts again if it is given onRestart, and otherwise throws', async () => {
    const game = await playedOn();
    const umpire = createClient({ url: shared.service.url });
    const leaving = new AbortController();
    onTestFinished(() => leaving.abort());
    const [told, untold] = [[], []];
    async function read(hashes, onRestart?) {
      const events = umpire.gameEvents({ gameId: game.id }, { signal: leaving.signal, onRestart });
      for await (const { hash } of events) hashes.push(hash);
    }
    void read(told, () => told.splice(0));
    const failure = read(untold).catch((error) => error.code);
    await expect
      .poll(() => [told.at(-1), untold.at(-1)], { timeout: 30_000 })
      .toEqual([game.last.hash, game.last.hash]);
    await game.restore();
    expect(await failure).toBe('stale-seq');
    await ok(game.send('red', DEPLOY, { entropy: 'after' }));
    const hashes = (await eventsOf(shared.eve, game.path)).map(({ hash }) => hash);
    await expect.poll(() => told, { timeout: 30_000 }).toEqual(hashes);
  });

  test("the typed client's live table starts again by itself", async () => {
    const event = await league();
    const tables = createClient({ url: shared.service.url }).liveStandings({ competitionId: event.id });
    onTestFinished(() => void tables.return());
    expect((await tables.next()).value.items).toHaveLength(1);
    await event.restore();
    expect((await tables.next()).value.items).toEqual([]);
  });
});
