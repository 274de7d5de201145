import { setTimeout as sleep } from 'node:timers/promises';
import { cancelByRuling } from '../../src/app/games/operations/lobby.ts';
import { startGame } from '../../src/app/games/start.ts';
import { newId } from '../../src/app/ids.ts';
import { renewDeals } from '../../src/app/restore/renew-deals.ts';
import { createClient, newSigningKey } from '../../src/client/index.ts';
import { FULL_DECK } from '../../src/engine/chance/cards.ts';
import { pick, quickRandom } from '../../src/engine/chance/chance.ts';
import { checkScenario } from '../../src/rulesets/scenarios.ts';
import type { TestService } from '../support/service.ts';
import { crossroads, hamletAssault, houseRuledAssault, houseRuledCrossroads } from './scenarios.ts';
import { SCRIPTS } from './scripts.ts';

/** Two players who play through the API, and make each kind of command about as often as any other. */
export async function clubAt(service: TestService, seed: string) {
  const random = quickRandom(seed);
  const [host, guest] = [await service.signUp(`Host ${seed}`), await service.signUp(`Guest ${seed}`)];

  async function ok(reply) {
    const { status, body } = await reply;
    if (status >= 300) throw new Error(body.detail);
    return body;
  }
  const read = (id) => ok(host.get(`/v1/games/${id}`));
  const recordOf = (id, reader = service) => ok(reader.get(`/v1/games/${id}/record`));
  const holder = (game, side) =>
    game.seats.find((seat) => seat.side === side).player.id === host.id ? host : guest;

  function filledIn(game, side, { type }) {
    const own = game.state.soldiers?.filter((man) => man.side === side && man.alive && !man.activated);
    if (!own) return [];
    const { id, at } = pick(own.length > 0 ? own : game.state.soldiers, random());
    if (type === 'deploy') return [{ type, positions: [{ soldier: id, at: { x: at.x + 0.5, y: at.y } }] }];
    if (type === 'place') return [{ type, distance: 0.5 }];
    return [{ type, soldier: id, to: { x: 1 + 14 * random(), y: 1 + 10 * random() } }];
  }

  /** The games whose players give no entropy to a renewed deal. */
  const silent = new Set();

  /** Sends cards and dice as they are asked for. A real table that is fond of jokers reaches the rare rules. */
  async function send(game, side, command) {
    const isWanted = game.entropyWanted.includes(side) && !silent.has(game.id);
    const entropy = isWanted || (command.type === 'deploy' && game.chance === 'seeded') ? `größe ♠ ${random()}` : undefined;
    const chance = { cards: [], dice: [] };
    for (;;) {
      const body = { side, command, entropy, ...chance };
      const { body: reply } = await holder(game, side).post(`/v1/games/${game.id}/commands`, body);
      if (reply.code === 'card-not-in-deck') chance.cards.pop();
      else if (reply.code !== 'chance-needed') return reply;
      if (reply.needs?.kind === 'die') chance.dice.push(1 + Math.floor(random() * reply.needs.sides));
      else chance.cards.push(pick(random() < 0.15 ? ['XR', 'XB'] : FULL_DECK, random()));
    }
  }

  async function play(id, commands = Infinity) {
    for (
      let game = await read(id), made = 0;
      game.status === 'active' && made < commands;
      game = await read(id)
    ) {
      const [side] = game.toAct;
      const { options, forms } = await ok(holder(game, side).get(`/v1/games/${id}/options?side=${side}`));
      const legal = [
        ...options.map(({ command }) => command).filter(({ type }) => type !== 'concede'),
        ...forms.flatMap((form) => filledIn(game, side, form)),
      ];
      // On a slow machine, a clock may have run out meanwhile.
      if (legal.length === 0) continue;
      const type = pick([...new Set(legal.map((command) => command.type))], random());
      const alike = legal.filter((command) => command.type === type);
      if ((await send(game, side, pick(alike, random()))).seq) made++;
    }
    return id;
  }

  async function concede(id) {
    const game = await read(id);
    if (game.status === 'active') await send(game, game.seats[0].side, { type: 'concede' });
    return id;
  }

  const sidesOf = (scenario) => scenario.sides?.map(({ id }) => id) ?? ['squad'];
  const seatsOf = (scenario, last = guest) =>
    sidesOf(scenario).map((side, index) => ({ side, player: index === 0 ? 'me' : last.id }));
  const create = async (body) => (await ok(host.post('/v1/games', body))).id;

  async function start(scenario, terms = {}) {
    const id = await create({ scenario, seats: seatsOf(scenario), ...terms });
    for (const side of sidesOf(scenario).slice(1)) await ok(guest.post(`/v1/games/${id}/seats/${side}`));
    return id;
  }

  async function enact({ scenario, steps }) {
    const game = await read(await start(scenario, { chance: 'reported' }));
    for (const step of steps) await ok(holder(game, step.side).post(`/v1/games/${game.id}/commands`, step));
    return game.id;
  }

  /** A request that is declined, one that lapses, and two take-backs in a row. Alone, each is done at once. */
  async function withTakeBacks(scenario) {
    const id = await play(await start(scenario, { chance: 'reported' }), 5);
    // Five commands can wipe out a squad, and an ended game takes nothing back.
    if ((await read(id)).status !== 'active') return withTakeBacks(scenario);
    const undo = (by, path = '') => ok(by.post(`/v1/games/${id}/undo${path}`));
    const isDuel = sidesOf(scenario).length > 1;
    if (isDuel) {
      await undo(host);
      await undo(guest, '/decline');
    }
    for (let taken = 0; taken < 2; taken++) for (const by of isDuel ? [host, guest] : [host]) await undo(by);
    await undo(host);
    return concede(await play(id, 3));
  }

  /** Both sides sign. At a real table, that includes a take-back. */
  async function signed(scenario, chance) {
    const [british, german] = [host, guest].map(({ token }) => createClient({ url: service.url, token, signingKey: newSigningKey() }));
    const players = { british, german };
    const { id: gameId } = await british.createGame({ scenario, chance, seats: seatsOf(scenario) });
    await german.takeSeat({ gameId, side: 'german' });
    const seeded = chance === 'seeded';
    await british.play({ gameId, side: 'british', command: { type: 'deploy' } });
    const { toAct: [side] } = await german.play({ gameId, side: 'german', command: { type: 'deploy' }, dice: seeded ? undefined : [1] });
    await players[side].play({ gameId, side, command: { type: 'pass', until: '7' } });
    if (!seeded) for (const player of [british, german]) await player.undo({ gameId });
    await british.play({ gameId, side: 'british', command: { type: 'concede' } });
    return gameId;
  }

  /** From the last moment when the parent asked for a move. */
  async function fork(parent) {
    const at = (await recordOf(parent)).events.findLast(({ type }) => type === 'to-act').seq;
    const seats = seatsOf((await read(parent)).scenario, host);
    return (await ok(host.post(`/v1/games/${parent}/forks`, { at, seats }))).id;
  }

  /** Renews a game's deal, as a restore does. `db` may stand in for a database that lacks its seed. */
  async function renewed(id, db = service.app.database.prisma) {
    await renewDeals(db, [id], new Date(), () => undefined);
    return id;
  }

  /** The turn after its deployment is ended with `end-turn`, which always draws cards. */
  async function soloRestored(db?) {
    const id = await renewed(await play(await start(hamletAssault()), 1), db);
    silent.add(id);
    await send(await read(id), 'squad', { type: 'end-turn' });
    silent.delete(id);
    return concede(await play(id, 2));
  }

  const restoredTwice = async () =>
    concede(await play(await renewed(await play(await renewed(await play(await start(original), 3)), 4)), 4));

  /** What can happen in any game. Each gives the id of a game that has ended. */
  const endings = (scenario) => ({
    concession: async () => concede(await play(await start(scenario), 4)),
    async fork() {
      const parent = await concede(await play(await start(scenario), 4));
      return concede(await play(await fork(parent), 4));
    },
    'take-backs': () => withTakeBacks(scenario),
    async timeout() {
      const id = await play(await start(scenario, { clock: { secondsPerMove: 1 } }), 2);
      while ((await read(id)).status === 'active') await sleep(100);
      return id;
    },
    async withdrawn() {
      const id = await create({ scenario });
      return (await ok(host.post(`/v1/games/${id}/cancel`))).id;
    },
    async declined() {
      const side = sidesOf(scenario).at(-1);
      const id = await create({ scenario, seats: [{ side, player: guest.id }] });
      return (await ok(guest.post(`/v1/games/${id}/seats/${side}/decline`))).id;
    },
  });

  const original = crossroads('original');
  const games = {
    countdown: {
      original: async () => play(await start(original, { rated: true })),
      revised: async () => play(await start(crossroads('revised'))),
      reported: async () => play(await start(crossroads('revised'), { chance: 'reported' })),
      'with-keys': () => signed(original, 'seeded'),
      'with-keys-reported': () => signed(original, 'reported'),
      'restored-twice': restoredTwice,
      'fork-after-restore': async () => concede(await play(await fork(await restoredTwice()), 2)),
      'house-rules': async () => play(await start(houseRuledCrossroads())),
      melee: () => enact(SCRIPTS.melee),
      ...endings(original),
      async 'fork-of-fork'() {
        const parent = await endings(original).fork();
        return concede(await play(await fork(parent), 2));
      },
      'fork-after-take-backs': async () => concede(await play(await fork(await withTakeBacks(original)), 2)),
      'fork-before-deploy': async () =>
        concede(await play(await fork(await concede(await start(original))), 4)),
      async bot() {
        const seats = [seatsOf(original)[0], { side: 'german', bot: 'greedy' }];
        const id = await play(await create({ scenario: original, seats }), 1);
        while ((await read(id)).state.turn === 0) await sleep(50);
        return concede(id);
      },
      async 'bots-stopped'() {
        const seats = sidesOf(original).map((side) => ({ side, bot: 'tactician' }));
        return (await ok(host.post(`/v1/games/${await create({ scenario: original, seats })}/cancel`))).id;
      },
      async ruling() {
        const { id } = await startGame(service.app, {
          ...checkScenario(original).value,
          ...{ id: newId(), competition: newId(), createdBy: host.id, reservations: [] },
          ...{ chance: 'seeded', visibility: 'public', rated: false, clock: null },
          sitters: [host, guest].map((player, index) => ({
            side: sidesOf(original)[index],
            playerId: player.id,
            bot: null,
          })),
        });
        await cancelByRuling(service.app, await play(id, 3));
        return id;
      },
    },
    grasshoppers: {
      seeded: async () => play(await start(hamletAssault())),
      reported: async () => concede(await play(await start(hamletAssault(), { chance: 'reported' }), 25)),
      'house-rules': async () => concede(await play(await start(houseRuledAssault()), 25)),
      restored: () => soloRestored(),
      'restored-without-seed'() {
        const { prisma } = service.app.database;
        return soloRestored({ $queryRaw: prisma.$queryRaw.bind(prisma), seed: { findMany: async () => [] } });
      },
      'wipe-out': () => enact(SCRIPTS['wipe-out']),
      ...endings(hamletAssault()),
    },
  };
  return { host, guest, games, start, play, concede, recordOf };
}
