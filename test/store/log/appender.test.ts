import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { chain, NO_EVENTS } from '../../../src/engine/record/chain.ts';
import { connect } from '../../../src/store/connection.ts';
import { openDatabase } from '../../../src/store/database.ts';
import { startEmbedded } from '../../../src/store/embedded/postgres.ts';
import { withSnapshot } from '../../../src/store/installation/snapshot.ts';
import { appender } from '../../../src/store/log/appender.ts';
import { readEvents } from '../../../src/store/log/events.ts';
import { migrate, readMigrations } from '../../../src/store/schema/migrate.ts';
import { ALL_DATABASES, freshDatabase } from '../../support/database.ts';
import { emptyForTest, openForTest } from '../../support/opened.ts';

const AT = '2026-03-14T12:00:00.000Z';
const LONG = 600;

/** An append of `count` events that follows `last`, or starts a stream. */
function after(last, count, more = {}) {
  const [id, head] = last ? [last.id, last.events.at(-1)] : [randomUUID(), NO_EVENTS];
  const facts = Array.from({ length: count }, (_, index) => ({ type: 'noted', data: { index } }));
  return { id, previous: head.hash, at: AT, events: chain(id, head, facts, AT, String), ...more };
}

const eventsOf = ({ prisma }, { id }) => readEvents(prisma, { id, firstEvent: 'noted', after: 0 });

describe.each(ALL_DATABASES)('on the %s database', (kind) => {
  let fresh, database, append;
  beforeAll(async () => {
    fresh = await freshDatabase(kind);
    database = await openDatabase(fresh.settings);
    append = appender(database);
  });
  afterAll(async () => {
    await database.close();
    await fresh.drop();
  });

  async function stored(change) {
    expect(await append(change)).toBe('stored');
    return change;
  }

  test('a long append is read back whole, and is not in a snapshot that was taken before it', async () => {
    const start = await stored(after(null, 2));
    const [longer, other] = [after(start, LONG), after(null, LONG)];
    await withSnapshot(database, [], async (snapshot) => {
      // A server takes its snapshot at the first query.
      await snapshot.db.$executeRaw`SELECT`;
      await Promise.all([stored(longer), stored(other)]);
      const streams = [];
      for await (const page of snapshot.streams()) streams.push(...page);
      expect(streams.find(({ id }) => id === start.id).events).toEqual(start.events);
      expect(streams.map(({ id }) => id)).not.toContain(other.id);
    });
    expect(await eventsOf(database, start)).toEqual([...start.events, ...longer.events]);
    expect(await eventsOf(database, other)).toEqual(other.events);
  });

  test('a long append that fails or is refused leaves nothing', async () => {
    const key = { caller: randomUUID(), key: 'ab'.repeat(16), fingerprint: 'cd'.repeat(16), receipt: {} };
    const start = await stored(after(null, 2, { key }));
    const alongside = () => Promise.reject(new Error('No good.'));
    await expect(append(after(start, LONG, { alongside }))).rejects.toThrow('No good.');
    expect(await append(after(start, LONG, { key, alongside }))).toBe('key-taken');
    expect(await append({ ...after(start, LONG), previous: start.events[0].hash })).toBe('behind');
    expect(await eventsOf(database, start)).toEqual(start.events);
    await stored(after(start, LONG));
  });
});

test('an upgrade clears the appends that release 0.2.0 was killed in, and nothing else', async () => {
  const [whole, start] = [after(null, 5), after(null, 2)];
  const [halfAdded, halfBegun] = [after(start, 125), after(null, 125)];
  const settings = await emptyForTest('embedded');
  const postgres = await startEmbedded(settings.dataDir);
  const old = await connect(postgres.config);
  await old.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  await migrate(
    old,
    (await readMigrations()).filter(({ name }) => name < '0019'),
  );
  for (const { id: stream, previous, at, events } of [whole, start, halfAdded, halfBegun]) {
    await old.query('SELECT append_events($1, $2, NULL, NULL, NULL, NULL, NULL)', [
      JSON.stringify([{ stream, previous, at }]),
      JSON.stringify(events.map((event) => ({ stream, ...event }))),
    ]);
  }
  await old.query('INSERT INTO open_append VALUES ($1, 3), ($2, 1)', [halfAdded.id, halfBegun.id]);
  expect((await old.query('SELECT FROM event')).rowCount).toBe(257);
  await old.end();
  await postgres.stop();

  const database = await openForTest(settings);
  expect(await eventsOf(database, whole)).toEqual(whole.events);
  expect(await eventsOf(database, start)).toEqual(start.events);
  expect(await database.prisma.event.count()).toBe(7);
  expect(await appender(database)(after(start, 1))).toBe('stored');
  expect(await appender(database)(halfBegun)).toBe('stored');
  await expect(database.prisma.event.deleteMany()).rejects.toThrow('append-only');
});
