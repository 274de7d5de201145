import { afterAll, beforeAll, expect, test } from 'vitest';
import { concede, organise } from '../support/competition.ts';
import { DUEL, gameOf } from '../support/games.ts';
import { serviceOn, type TestService } from '../support/service.ts';
import { runNode } from './node.ts';

let service: TestService;

beforeAll(async () => void (service = await serviceOn('embedded')));
afterAll(() => service.close());

const soon = (look: () => unknown) => expect.poll(look, { timeout: 100_000 });

test('play.js plays a whole game, while watch.js prints each of its cards', async () => {
  const env = { UMPIRE_URL: service.url, PAUSE_MS: '0' };
  const player = runNode(['examples/play.js'], env);
  await soon(() => player.output.stdout + player.output.stderr).not.toBe('');
  const watcher = runNode(['examples/watch.js'], env);
  const played = await player.exited;
  expect(played).toMatchObject({ code: 0, stderr: '' });
  const watched = await watcher.exited;
  expect(watched).toMatchObject({ code: 0, stderr: '' });

  const { events } = (await service.get(/\/v1\/games\/\S+/.exec(played.stdout)[0])).body;
  const { data, hash } = events.at(-1);
  expect(['points', 'wiped-out']).toContain(data.result.reason);
  expect(played.stdout).toContain(`Result: ${data.result.winner ?? 'a draw'}`);
  expect(played.stdout).toContain(`Receipt: ${hash}`);
  const flips = events.filter(({ type }) => type === 'card-flipped');
  expect(flips.length).toBeGreaterThan(10);
  expect(watched.stdout.match(/^#\d+ \w+/gm)).toEqual(flips.map(({ seq, data }) => `#${seq} ${data.card}`));
});

test('review.js says what decided a game', async () => {
  const ann = await service.signUp('Reviewed');
  const { id, path, send } = await gameOf(ann);
  await send('red', { type: 'concede' });
  const reviewed = await runNode(['examples/review.js', id], { UMPIRE_URL: service.url }).exited;
  expect(reviewed).toMatchObject({ code: 0, stderr: '' });
  expect(reviewed.stdout).toContain((await service.get(`${path}/review`)).body.summary);
});

test('bot.js accepts invitations, and plays both games to the end', async () => {
  const [host, bot] = [await service.signUp('Host'), await service.signUp('Bot')];
  const invite = async (scenario: string, ...seats: object[]) =>
    (await host.post('/v1/games', { scenario, seats })).body.id;
  const early = await invite('hamlet-sweep', { side: 'squad', player: bot.id });
  const { output } = runNode(['examples/bot.js'], { UMPIRE_URL: service.url, UMPIRE_TOKEN: bot.token });
  await soon(() => output.stdout + output.stderr).toContain(bot.id);
  const late = await invite(
    'orchard-farm',
    { side: 'british', player: bot.id },
    { side: 'german', bot: 'random' },
  );

  await soon(() => output.stderr !== '' || [early, late].every((id) => output.stdout.includes(id))).toBe(
    true,
  );
  expect(output.stderr).toBe('');
  for (const id of [early, late])
    expect(['points', 'wiped-out']).toContain((await host.get(`/v1/games/${id}`)).body.result.reason);
});

test('dashboard.js shows the standings and the next match, and again when its game moves', async () => {
  const [ann, bob] = [await service.signUp('Ann'), await service.signUp('Bob')];
  const desk = await organise(ann, { name: 'Spring', format: 'swiss', rounds: 1, scenario: DUEL }, [
    ann,
    bob,
  ]);
  const [{ game }] = await desk.play(1);
  const { output } = runNode(['examples/dashboard.js'], { UMPIRE_URL: service.url, UMPIRE_TOKEN: ann.token });
  await soon(() => output.stdout + output.stderr).toContain('Next');
  expect(output.stdout).toMatch(/^\nSpring\n( {2}\d\. (Ann|Bob): 0\n){2} {2}Next: \w+ v \w+ \(.+ to act\)\n/);
  await concede(bob, game);
  await soon(() => output.stdout + output.stderr).toContain('(finished)');
  expect(output.stderr).toBe('');
});
