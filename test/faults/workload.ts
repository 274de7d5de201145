import { setTimeout as sleep } from 'node:timers/promises';
import type { Held } from './checker/history.ts';
import type { Clients } from './clients.ts';
import type { Luck } from './luck.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Dot'];

/** Signs players up and starts a league. Then five tables play game after game until `finish` is called. */
export async function startPlay(clients: Clients, luck: Luck) {
  const { told, counts } = clients;
  const players = await Promise.all(NAMES.map((name) => clients.signUp(name)));
  const [organiser] = players;
  const settings = { name: 'Storm', format: 'league', scenario: 'orchard-farm', rated: true };
  const league = await clients.post('/v1/competitions', organiser.token, settings);
  const path = `/v1/competitions/${league.id}`;
  for (const player of players)
    player.entrant = (await clients.post(`${path}/entrants`, player.token, { player: 'me' })).id;

  let playing = true;
  const readers: Promise<void>[] = [];
  void clients.follow(league.id, `${path}/history/stream`, ({ event }) => event);

  /** `seats` has the player of each side that is not a bot's. A game that goes on too long is conceded. */
  async function play(id: string, seats: Record<string, { token: string }>, luck: Luck, longest: number) {
    const game = `/v1/games/${id}`;
    const commands = (told.games[id] = []);
    readers.push(clients.follow(id, `${game}/stream`), clients.follow(id, `${game}/stream`));
    const length = 4 + luck.below(longest);
    for (let now = await clients.get(game); now.status === 'active';) {
      const [side] = now.toAct;
      if (!seats[side]) {
        now = await sleep(50).then(() => clients.get(game));
        continue;
      }
      const { token } = seats[side];
      const { seq, options, forms } = await clients.get(`${game}/options?side=${side}`, token);
      const moves = options.map(({ command }) => command).filter(({ type }) => type !== 'concede');
      if (forms.some(({ type }) => type === 'deploy')) moves.push({ type: 'deploy' });
      const command = (playing && commands.length < length && luck.pick(moves)) || { type: 'concede' };
      now = await clients.post(`${game}/commands`, token, {
        side,
        command,
        // Without it, only the key stands between a retry and a second command.
        expectedSeq: luck.oneIn(3) ? seq : undefined,
        entropy: command.type === 'deploy' ? `größe ${luck.below(1e9)}` : undefined,
      });
      commands.push({ side, command, seq: now.seq, hash: now.hash });
      counts.commands += 1;
    }
  }

  async function friendly(luck: Luck, scenario: string, side: string, ...bots: object[]) {
    const player = luck.pick(players);
    const seats = [{ side, player: 'me' }, ...bots];
    const { id } = await clients.post('/v1/games', player.token, { scenario, seats });
    await play(id, { [side]: player }, luck, 60);
  }

  async function match(luck: Luck) {
    const [british, german] = luck.shuffled(players);
    const sides = { home: british.entrant, away: german.entrant };
    const outcome = luck.oneIn(3) ? luck.pick(['home', 'draw', 'away']) : undefined;
    const result = outcome && { outcome };
    const { id, game } = await clients.post(`${path}/matches`, organiser.token, {
      ...sides,
      result,
      ruling: result && true,
    });
    told.matches.push({ id, ...sides, game, outcome });
    if (game) await play(game, { british, german }, luck, 12);
  }

  const solo = (luck: Luck) => friendly(luck, 'hamlet-sweep', 'squad');
  const againstBot = (luck: Luck) =>
    friendly(luck, 'orchard-farm', 'british', { side: 'german', bot: 'random' });
  const tables = Promise.all(
    [solo, solo, againstBot, match, match].map(async (table, index) => {
      for (let round = 0; playing; round++) await table(luck.fork(`${index}.${round}`));
    }),
  );

  async function all(list: string) {
    const items = [];
    for (let after = ''; after !== null;) {
      const page = await clients.get(`${list}?limit=1000${after && `&after=${after}`}`);
      items.push(...page.items);
      after = page.next;
    }
    return items;
  }

  return {
    /** Rejects as soon as a table is refused. */
    tables,
    async finish() {
      playing = false;
      await tables;
      await Promise.all(readers);
    },
    async held(): Promise<Held> {
      const records = {};
      for (const { id } of await all('/v1/games'))
        records[id] = (await clients.get(`/v1/games/${id}/record`)).events;
      const events = (await all(`${path}/history`)).map(({ event }) => event);
      const { items: standings } = await clients.get(`${path}/standings`);
      const rated = {};
      for (const { id, entrant } of players) rated[entrant] = (await all(`/v1/players/${id}/ratings`)).length;
      return { records, league: { id: league.id, events, standings }, rated };
    },
  };
}
