import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { chain, NO_EVENTS } from '../../../src/engine/record/chain.ts';
import { inShortTransactions } from '../../../src/store/log/append-in-parts.ts';
import { appender } from '../../../src/store/log/appender.ts';
import { readEvents, readHashes } from '../../../src/store/log/events.ts';
import { withSnapshot } from '../../../src/store/installation/snapshot.ts';
import { countStreams, readStreams } from '../../../src/store/installation/streams.ts';
import { emptyForTest, openForTest } from '../../support/opened.ts';

const AT = '2026-03-14T12:00:00.000Z';
const LONG = 600;

let settings, database, append;
beforeEach(async () => {
  settings = await emptyForTest('embedded');
  database = await openForTest(settings);
  append = appender(database);
});

/** An append of `count` events that follows `last`, or starts a stream. */
function after(last, count, more = {}) {
  const [id, head] = last ? [last.id, last.events.at(-1)] : [randomUUID(), NO_EVENTS];
  const facts = Array.from({ length: count }, (_, index) => ({ type: 'noted', data: { index } }));
  return { id, previous: head.hash, at: AT, events: chain(id, head, facts, AT, String), ...more };
}

async function stored(change) {
  expect(await append(change)).toBe('stored');
  return change;
}

const eventsOf = ({ id }) => readEvents(database.prisma, { id, firstEvent: 'noted', after: 0 });

async function lengthsIn(pages) {
  const lengths = {};
  for await (const page of pages) for (const { id, events } of page) lengths[id] = events.length;
  return lengths;
}

/** Stores all of a long append but its last part. `finish` sends that, and gives the outcome. */
async function allButLast(change) {
  let reach, release;
  const [reached, released] = [
    new Promise((done) => (reach = done)),
    new Promise((done) => (release = done)),
  ];
  const held = inShortTransactions(database.prisma, async (part) => {
    if (part.events.at(-1) === change.events.at(-1)) await (reach(), released);
    return append(part);
  });
  const outcome = held(change);
  await reached;
  return { finish: () => (release(), outcome) };
}

test('others write between the parts of a long append, and no reader sees any of it before the last', async () => {
  const start = await stored(after(null, 2));
  const [longer, fresh] = [after(start, LONG), after(null, LONG)];
  const open = [await allButLast(longer), await allButLast(fresh)];
  const other = await stored(after(null, 1));
  const { prisma } = database;
  expect(await prisma.event.count()).toBeGreaterThan(LONG);

  expect([await eventsOf(start), await eventsOf(fresh)]).toEqual([start.events, []]);
  expect(await readHashes(prisma, [start.id, fresh.id])).toEqual([
    { id: start.id, hash: longer.previous },
    { id: fresh.id, hash: null },
  ]);
  expect(await countStreams(prisma)).toBe(2);
  const committed = { [start.id]: 2, [other.id]: 1 };
  expect(await lengthsIn(readStreams(prisma))).toEqual(committed);
  await withSnapshot(database, [], async (snapshot) => {
    for (const { finish } of open) expect(await finish()).toBe('stored');
    expect(await lengthsIn(snapshot.streams())).toEqual(committed);
  });

  expect([await eventsOf(start), await eventsOf(fresh)]).toEqual([
    [...start.events, ...longer.events],
    fresh.events,
  ]);
});

test('a long append that fails or is refused leaves nothing, and the log is still append-only', async () => {
  const key = { caller: randomUUID(), key: 'ab'.repeat(16), fingerprint: 'cd'.repeat(16), receipt: {} };
  const start = await stored(after(null, 2, { key }));
  const alongside = () => Promise.reject(new Error('No good.'));
  await expect(append(after(start, LONG, { alongside }))).rejects.toThrow('No good.');
  expect(await append(after(start, LONG, { key }))).toBe('key-taken');
  expect(await append({ ...after(start, LONG), previous: start.events[0].hash })).toBe('behind');
  expect([await database.prisma.event.count(), await database.prisma.openAppend.count()]).toEqual([2, 0]);

  await stored(after(start, LONG));
  await expect(database.prisma.event.deleteMany()).rejects.toThrow('append-only');
});

test('one that the service did not live to finish is gone at the next start', async () => {
  const start = await stored(after(null, 2));
  await allButLast(after(start, LONG));
  await database.close();

  database = await openForTest(settings);
  append = appender(database);
  expect(await database.prisma.event.count()).toBe(2);
  await stored(after(start, 1));
});
