// Stores an installation as this release keeps it, for every later one to open. It needs TEST_DATABASE_URL and pg_dump.
//   npm run record:fixture -- 0.3.0
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { organise } from '../test/support/competition.ts';
import { BOTH_SEATS, DUEL, gameOf, ok, playToEnd } from '../test/support/games.ts';
import { send } from '../test/support/requests.ts';
import { serviceOn, spawnUmpire } from '../test/support/service.ts';
import { tour } from '../test/support/tour.ts';

const [name] = process.argv.slice(2);
if (!name) throw new Error('Name the release, such as 0.3.0.');
const folder = new URL(`../test/compatibility/fixtures/${name}/`, import.meta.url);
// This fails if it is there already: a fixture is never made again.
mkdirSync(folder);

const VIEWS = ['', '/entrants', '/rounds', '/matches', '/standings', '/adjustments'];

/** The service's reply for everything that it stores, by path. */
async function repliesTo(player): Promise<Record<string, unknown>> {
  const idsOf = async (list: string) => (await send(player, list)).body.items.map(({ id }) => id);
  const paths = [
    ...['/v1/me', '/v1/me/tokens', '/v1/games', '/v1/competitions', `/v1/players/${player.id}`],
    ...(await idsOf('games')).map((id) => `/v1/games/${id}`),
    ...(await idsOf('competitions')).flatMap((id) => VIEWS.map((view) => `/v1/competitions/${id}${view}`)),
  ];
  return Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path, (await player.get(path)).body])),
  );
}

/** What the tour does not store: house rules, a try and its rematch, groups, a double elimination, and remembered choices for a file. */
async function addNewerForms(ann, bob): Promise<void> {
  const scenario = await ok(
    ann.post('/v1/scenarios?listed=false', {
      ...DUEL,
      name: 'Short runs',
      houseRules: { jokers: 1, run: '2D6' },
    }),
  );
  const { path } = await gameOf(ann, { scenario: scenario.id });
  await playToEnd(ann, path);
  const tried = await ok(ann.post(`${path}/forks`, { at: 8, try: true, seats: BOTH_SEATS }));
  await playToEnd(ann, `/v1/games/${tried.id}`);
  await ok(ann.post(`/v1/games/${tried.id}/rematch`));
  const guests = ['Cy', 'Dot', 'Eve', 'Finn', 'Gus', 'Hal'];
  for (const settings of [{ format: 'round-robin', groups: 2 }, { format: 'double-elimination' }]) {
    const event = await organise(ann, settings, guests);
    for (const match of await event.play(1)) if (!match.bye) await event.rule(match, 'home');
    await event.play(2);
  }
  const league = await organise(bob, { format: 'league' });
  await ok(league.send('us,them,result\nCy,Dot,2-1', '?columns[home]=us&columns[away]=them'));
}

const service = await serviceOn('server', { allowPrivateWebhooks: true });
try {
  const { calls, ann, bob } = await tour(service);
  await addNewerForms(ann, bob);
  // The bot has deployed or is waiting, and every result has been rated, by the end of the tour.
  const replies = await repliesTo(ann);
  const { input: plan } = calls.findLast((call) => call.name === 'plan');
  await service.stop();

  const { code, stderr } = await spawnUmpire(
    ['export', fileURLToPath(new URL('export.jsonl', folder))],
    service.database.env,
  ).exited;
  if (code !== 0) throw new Error(stderr);
  const flags = ['--no-owner', '--no-privileges', '--rows-per-insert=100'];
  const dump = execFileSync('pg_dump', [...flags, service.database.settings.url], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  // A line that starts with a backslash is for psql alone.
  writeFileSync(new URL('dump.sql', folder), dump.replace(/^\\.*\n/gm, ''));
  // Asking for these replies again is itself a use of the token.
  const lasting = (name: string, value: unknown) => (name === 'lastUsedAt' ? undefined : value);
  const lines = Object.entries(replies).map(([path, body]) => `${JSON.stringify({ path, body }, lasting)}\n`);
  writeFileSync(new URL('replies.jsonl', folder), lines.join(''));
  const tokens = { [ann.id]: ann.token, [bob.id]: bob.token };
  writeFileSync(
    new URL('keys.json', folder),
    `${JSON.stringify({ owner: ann.id, tokens, plan }, null, 2)}\n`,
  );
} finally {
  await service.close();
}
