import { expect, onTestFinished, test } from 'vitest';
import { operations } from '../../../src/app/catalogue.ts';
import { DAY } from '../../../src/app/durations.ts';
import { NEVER_REFUSED, TAKE_BACKS_PAST_ALLOWANCE } from '../../../src/app/players/allowance.ts';
import { largestScenario } from '../../rulesets/countdown/generated.ts';
import { organise } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import {
  BOTH_SEATS,
  deployedDuel,
  DUEL,
  gameOf,
  ok,
  playToEnd,
  problem,
  sharedService,
} from '../../support/games.ts';

const NOON = Date.UTC(2030, 0, 1, 12);
let time = NOON;
const here = sharedService(DATABASES.at(-1), {
  rateLimit: 100_000,
  dailyAllowance: 1,
  now: () => new Date(time),
});

/** Sends until a request is refused, and gives that refusal and how many came before it. */
async function untilRefused(send) {
  for (let count = 0; count < 100; count++) {
    const reply = await send(count);
    if (reply.status >= 300) return { ...reply, count };
  }
  throw new Error('Nothing was refused.');
}

async function largeGame(player) {
  const game = await gameOf(player, { scenario: largestScenario() });
  await ok(game.send('red', { type: 'deploy' }));
  return (headers = {}) => player.post(`${game.path}/forks`, { at: game.seq, seats: BOTH_SEATS }, headers);
}

test('small requests that store much use up the day, but not for moves, leaving, retries or anyone else', async () => {
  const { ann, bob } = here;
  const running = await gameOf(ann);
  const open = await gameOf(ann, { seats: [] });
  const fork = await largeGame(ann);
  const keyOf = (count) => ({ 'idempotency-key': `fork-${count}` });
  const { status, body, headers, count } = await untilRefused((count) => fork(keyOf(count)));
  expect([status, body.code, headers.get('retry-after')]).toEqual([429, 'rate-limited', `${12 * 3600}`]);
  expect(body.detail).toContain('1 MB stored a day');
  expect(count).toBeGreaterThan(5);

  await ok(fork(keyOf(count - 1)));
  await playToEnd(ann, running.path);
  await ok(ann.post(`${open.path}/cancel`));
  await gameOf(bob);
  expect(await problem(ann.post('/v1/scenarios', DUEL))).toBe('429 rate-limited');

  time += DAY / 2;
  onTestFinished(() => void (time = NOON));
  await ok(fork());
});

test('a player who has used up the day can still take back at a real table, but not without end', async () => {
  const player = await here.service.signUp('Tabletop');
  const game = await gameOf(player, { chance: 'reported' });
  const fork = await largeGame(player);
  expect((await untilRefused(() => fork())).status).toBe(429);
  const mend = async () => {
    await ok(game.send('red', { type: 'deploy' }));
    return player.post(`${game.path}/undo`);
  };
  await ok(mend());
  await here.service.app.database.prisma.rateCount.update({
    where: { id: `take-backs ${player.id}` },
    data: { spent: { increment: TAKE_BACKS_PAST_ALLOWANCE - 2 } },
  });
  await ok(mend());
  expect(await problem(mend())).toBe('429 rate-limited');
  await ok(game.send('red', { type: 'concede' }));
});

test('stored scenarios count, and a burst gains little', async () => {
  const player = await here.service.signUp('Author');
  const scenario = largestScenario();
  const replies = await Promise.all(Array.from({ length: 40 }, () => player.post('/v1/scenarios', scenario)));
  const stored = replies.filter(({ status }) => status === 201).length;
  expect(stored).toBeLessThanOrEqual(Math.ceil(1e6 / JSON.stringify(scenario).length) + 4);
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([201, 429]));
});

test('a file that is larger than what is left is still imported whole, and a dry run costs next to nothing', async () => {
  const desk = await organise(await here.service.signUp('Organiser'), { format: 'league' });
  const rows = Array.from({ length: 3000 }, (_, index) => `Home ${index % 60},Away ${index % 59},1,0`);
  const file = ['home,away,home_score,away_score', ...rows].join('\n');
  await ok(desk.send(file, '?dryRun=true'));
  await ok(desk.send(file));
  expect(await problem(desk.send(file))).toBe('429 rate-limited');
});

test("a move counts against the player who made it, and not the game's creator", async () => {
  const [host, guest] = [await here.service.signUp('Host'), await here.service.signUp('Guest')];
  const { allowance, database } = here.service.app;
  const spent = async () => {
    await allowance.saveAll();
    const read = ({ id }) => database.prisma.rateCount.findUnique({ where: { id: `stored ${id}` } });
    return [(await read(host)).spent, (await read(guest)).spent];
  };
  const game = await deployedDuel(host, guest);
  const before = await spent();
  await ok(game.send('blue', { type: 'concede' }, {}, guest));
  const after = await spent();
  expect(after[0]).toBe(before[0]);
  expect(after[1] - before[1]).toBeGreaterThan(500n);
});

test('each operation that is never refused exists', () => {
  expect(operations.map(({ name }) => name)).toEqual(expect.arrayContaining([...NEVER_REFUSED]));
});
