import { setTimeout as sleep } from 'node:timers/promises';
import { quickRandom } from '../../dist/engine/chance/chance.js';
import { advance, fold } from '../../dist/engine/game/game.js';
import { sightOf } from '../../dist/engine/game/secrets.js';
import { findRuleset } from '../../dist/rulesets/index.js';
import { audience, frame, upgrade } from './audience.ts';
import { BUILT_IN, signUp, type Player } from './games.ts';
import { HttpConnection, request } from './http-connection.ts';
import { organiserOn } from './organiser.ts';
import type { Stage, Umpire } from './stage.ts';

/** Each table's scenario, and who sits there. */
const TABLES: readonly (readonly [scenario: string, ...sitters: string[]])[] = [
  ['orchard-farm', 'person', 'person'],
  ['pagoda-hill', 'person', 'person'],
  ['battery-raid', 'person', 'person'],
  ['goods-yard', 'person', 'person'],
  ['hamlet-sweep', 'person'],
  ['firebase-kestrel', 'person'],
  ['orchard-farm', 'person', 'master'],
  ['orchard-farm', 'person', 'tactician'],
  ['battery-raid', 'person', 'tactician'],
  ['pagoda-hill', 'person', 'greedy'],
];

const FOLLOWERS_EACH_WAY = 3;
const MOVES_PER_PICTURE = 10;
const SWISS = { entrants: 32, rounds: 4 };
const BOT_POLL_MS = 100;
const REVIEW_POLL_MS = 1000;

const LOBBY = '{ games { items { id status seats { side player { name } } } } }';

/** Fourteen people play at ten tables, with followers, and have their games reviewed, while an organiser runs a Swiss. */
export async function playEvening(stage: Stage, umpire: Umpire, moves: number): Promise<void> {
  const people = TABLES.flat().filter((sitter) => sitter === 'person').length;
  const [organiser, ...players] = await signUp(umpire, people + 1);
  const tables = TABLES.map(([scenario, ...sitters]) =>
    HttpConnection.with(umpire.url, async (line) => {
      const seated = sitters.map((sitter) => (sitter === 'person' ? players.pop() : sitter));
      const table = await sitDown(line, scenario, seated);
      await follow(stage, umpire, table.gameId);
      await play(umpire, line, table, moves);
      await lookBack(line, table);
    }),
  );
  await Promise.all([
    ...tables,
    HttpConnection.with(umpire.url, (line) => runSwiss(line, organiser)),
    browse(umpire, organiser),
  ]);
}

interface Table {
  readonly gameId: string;
  /** By side. A bot's side has no entry. */
  readonly people: ReadonlyMap<string, Player>;
}

/** The first to sit is a person. A bot is given by its name. */
async function sitDown(line: HttpConnection, scenario: string, seated: (Player | string)[]): Promise<Table> {
  const { headers } = seated[0] as Player;
  const seats = BUILT_IN[scenario].sides?.map(({ id }, index) =>
    typeof seated[index] === 'string' ? { side: id, bot: seated[index] } : { side: id },
  );
  const game = await line.json('POST', '/v1/games', { scenario, seats }, headers);
  const people = new Map<string, Player>();
  for (const [index, { side }] of game.seats.entries()) {
    const sitter = seated[index];
    if (typeof sitter === 'string') continue;
    await line.json('POST', `/v1/games/${game.id}/seats/${side}`, {}, sitter.headers);
    people.set(side, sitter);
  }
  return { gameId: game.id, people };
}

async function follow(stage: Stage, { url }: Umpire, gameId: string): Promise<void> {
  const query = `subscription { gameEvents(gameId: "${gameId}", after: 0) { seq type at data hash } }`;
  await audience(stage, url, FOLLOWERS_EACH_WAY, [
    [request('GET', `/v1/games/${gameId}/stream?after=0`), 'game-created'],
  ]);
  await audience(stage, url, FOLLOWERS_EACH_WAY, [
    upgrade('/graphql', { 'sec-websocket-protocol': 'graphql-transport-ws' }),
    [frame({ type: 'connection_init' }), 'connection_ack'],
    [frame({ type: 'subscribe', id: '1', payload: { query } }), 'game-created'],
  ]);
}

/** People choose as the greedy bot does, and read what the web client reads. After `moves`, one of them concedes. */
async function play({ pool }: Umpire, line: HttpConnection, table: Table, moves: number): Promise<void> {
  const { gameId, people } = table;
  const path = `/v1/games/${gameId}`;
  const eventsAfter = async (seq: number) =>
    (
      await pool.query(
        `SELECT seq, type, at, data, secret FROM event WHERE stream_id = $1 AND seq > $2 ORDER BY seq`,
        [gameId, seq],
      )
    ).rows;
  const random = quickRandom(gameId);
  let game = fold(gameId, await eventsAfter(0), findRuleset);
  for (let made = 0; game.status === 'active'; game = advance(game, await eventsAfter(game.head.seq))) {
    const [side] = game.toAct;
    const headers = people.get(side)?.headers;
    if (!headers) {
      await sleep(BOT_POLL_MS);
      continue;
    }
    for (const part of ['', '/options']) await line.send(request('GET', path + part, undefined, headers));
    if (++made % MOVES_PER_PICTURE === 0) await line.send(request('GET', `${path}/board.png`));
    const command =
      made < moves ? game.ruleset.bots.greedy.choose(sightOf(game, side), random) : { type: 'concede' };
    await line.json('POST', `${path}/commands`, { side, command }, headers);
  }
}

async function lookBack(line: HttpConnection, { gameId, people }: Table): Promise<void> {
  for (const part of ['commentary', 'luck', 'record'])
    await line.send(request('GET', `/v1/games/${gameId}/${part}`));
  const [{ headers }] = people.values();
  while ((await line.json('GET', `/v1/games/${gameId}/review`, undefined, headers)).status !== 'ready')
    await sleep(REVIEW_POLL_MS);
}

async function runSwiss(line: HttpConnection, organiser: Player): Promise<void> {
  const post = organiserOn(line, organiser);
  const { id } = await post('', { name: 'Club Night', format: 'swiss', rounds: SWISS.rounds });
  for (let seed = 1; seed <= SWISS.entrants; seed++) await post(`/${id}/entrants`, { name: `Guest ${seed}` });
  for (let number = 1; number <= SWISS.rounds; number++) {
    await post(`/${id}/rounds`, { number });
    const { matches } = await post(`/${id}/rounds/${number}/publish`);
    const rows = matches.map(({ home, away }, table) => [number, home.name, away.name, `${table % 3}-1`]);
    await post(`/${id}/results`, ['round,home,away,result', ...rows].join('\n'));
    await line.send(request('GET', `/v1/competitions/${id}/standings.xlsx`));
  }
}

/** The workshop's fairness check plays its games in the browser, so the service sees only the check and the saving. */
async function browse({ url }: Umpire, { headers }: Player): Promise<void> {
  const send = async (path: string, body?: object): Promise<string> => {
    const reply = await fetch(url + path, {
      headers: { ...headers, 'content-type': 'application/json' },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const text = await reply.text();
    if (!reply.ok || text.startsWith('{"errors":')) throw new Error(`${path}: ${text}`);
    return text;
  };
  for (const path of ['/', '/openapi.json', '/v1/scenarios']) await send(path);
  for (const scenario of Object.values(BUILT_IN)) {
    for (const path of ['/v1/scenarios/check', '/v1/scenarios']) await send(path, scenario);
    await send('/graphql', { query: LOBBY });
  }
}
