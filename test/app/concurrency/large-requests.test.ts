import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { organise, soon } from '../../support/competition.ts';
import { gameOf, ok } from '../../support/games.ts';
import { graphqlAt } from '../../support/graphql.ts';
import { serviceOn, type Player, type TestService } from '../../support/service.ts';

const LARGE = 1000;
const START = Date.parse('2026-03-01T12:00:00Z');
let time = START;
let service: TestService;
let ann: Player;

beforeAll(async () => {
  // No gap in the heartbeat is an outage, as when another instance keeps beating.
  const heartbeatTimes = { intervalMs: 250, toleranceMs: 1e12, graceMs: 0 };
  service = await serviceOn('embedded', { heartbeatTimes, now: () => new Date(time) });
  ann = await service.signUp('Ann');
});
afterAll(() => service.close());

function fileOf(rows: number) {
  const lines = Array.from({ length: rows }, (_, id) => `${id},Team ${id % 7},Guests,1-0`);
  return ['id,home,away,result', ...lines].join('\n');
}

test('large requests run one at a time and in order, even after one fails', async () => {
  const seen: string[] = [];
  const request = (name: string) =>
    service.app.largeRequests.run(LARGE, async () => {
      seen.push(`${name} begins`);
      await service.get('/v1/games');
      seen.push(`${name} ends`);
      if (name === 'a') throw new Error('Refused.');
      return name;
    });
  expect(await Promise.allSettled([request('a'), request('b')])).toMatchObject([
    { reason: { message: 'Refused.' } },
    { value: 'b' },
  ]);
  expect(seen).toEqual(['a begins', 'a ends', 'b begins', 'b ends']);
});

test('an import and the reads of a large league wait for their turn, and small requests do not', async () => {
  const [large, empty, small] = await Promise.all([1, 2, 3].map(() => organise(ann, { format: 'league' })));
  await ok(large.send(fileOf(LARGE)));
  let release: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  void service.app.largeRequests.run(LARGE, () => held);
  onTestFinished(release);

  const run = vi.spyOn(service.app.largeRequests, 'run');
  let answered = 0;
  const waiting = [
    ok(empty.send(fileOf(LARGE))),
    // One caller may have only two heavy queries at once.
    ...['rounds', 'results', 'record'].map(async (name) =>
      ok((await service.signUp(`Reader of ${name}`)).get(`${large.path}/${name}`)),
    ),
    graphqlAt(service.url).get(`{ rounds(competitionId: "${large.id}") { next } }`),
  ].map((request) => request.then(() => answered++));
  await soon(async () => run.mock.calls.filter(([size]) => size >= LARGE).length).toBe(waiting.length);
  run.mockRestore();

  await ok(small.send(fileOf(20)));
  await small.get('/record');
  await large.standings();
  await ok(ann.get(`${(await gameOf(ann)).path}/record`));
  expect(answered).toBe(0);
  release();
  await Promise.all(waiting);
  expect((await empty.points()).Guests).toBe(0);
});

test.each([
  [2000, 2000],
  [400, 400],
  [100, 0],
])('a large request that stalls for %i ms gives a running clock %i ms back', async (stall, given) => {
  const game = await gameOf(ann, { clock: { secondsPerMove: 60 } });
  await service.app.largeRequests.run(LARGE, async () => void (time += stall));
  // The next turn begins only once the last one's stall is on record.
  await service.app.largeRequests.run(LARGE, async () => undefined);
  const { deadline } = await ok(ann.get(game.path));
  expect(Date.parse(deadline) - Date.parse(game.deadline)).toBe(given);
});

test('a stall in making the reply is given back too', async () => {
  const game = await gameOf(ann, { clock: { secondsPerMove: 60 } });
  await service.app.largeRequests.run(LARGE, async () => undefined);
  time += 1500;
  await service.app.largeRequests.run(LARGE, async () => undefined);
  const { deadline } = await ok(ann.get(game.path));
  expect(Date.parse(deadline) - Date.parse(game.deadline)).toBe(1500);
});
