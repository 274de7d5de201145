import { afterAll, beforeAll, expect } from 'vitest';
import type { DatabaseKind } from './database.ts';
import { ok } from './games.ts';
import { serviceOn, type Player, type TestService } from './service.ts';

/** A competition, with its organiser's everyday requests. Entrants go by their names. */
export async function organise(organiser: Player, settings: object, entrants: (string | Player)[] = []) {
  const { id } = await ok(organiser.post('/v1/competitions', { name: 'Winter League', ...settings }));
  const desk = deskOf(organiser, id);
  for (const entrant of entrants) await desk.enter(entrant);
  return desk;
}

export function deskOf(organiser: Player, id: string) {
  const path = `/v1/competitions/${id}`;
  const ids = new Map<string, string>();
  const get = (rest: string, headers?: Record<string, string>) => ok(organiser.get(path + rest, headers));
  const post = (rest: string, body?: unknown) => ok(organiser.post(path + rest, body));
  const standings = async () => (await get('/standings')).items;
  return {
    id,
    path,
    get,
    post,
    standings,
    idOf: (who: string | Player) => ids.get(typeof who === 'string' ? who : who.name),
    async enter(who: string | Player, club?: string) {
      const entrant = await (typeof who === 'string'
        ? post('/entrants', { name: who, club })
        : ok(who.post(`${path}/entrants`, { player: 'me', club })));
      ids.set(entrant.name, entrant.id);
      return entrant;
    },
    /** Pairs and publishes a round, and gives its matches. */
    async play(number: number) {
      await post('/rounds', { number });
      return (await post(`/rounds/${number}/publish`)).matches;
    },
    rule: (match: { id: string }, outcome: string, scores?: object) =>
      ok(organiser.put(`${path}/matches/${match.id}/result`, { outcome, scores, ruling: true })),
    send: (file: string | Uint8Array, query = '', headers = {}) =>
      organiser.post(`${path}/results${query}`, file, { 'content-type': 'text/csv', ...headers }),
    points: async () => Object.fromEntries((await standings()).map((row) => [row.entrant.name, row.points])),
  };
}

/** One service for a suite, and new players for each test. */
export function venue(kind: DatabaseKind) {
  let count = 0;
  const here = {
    service: undefined as TestService,
    players: (wanted: number) =>
      Promise.all(Array.from({ length: wanted }, () => here.service.signUp(`Player ${(count += 1)}`))),
  };
  beforeAll(async () => void (here.service = await serviceOn(kind)));
  afterAll(() => here.service.close());
  return here;
}

/** Ends a game, with `player` losing it. */
export async function concede(player: Player, gameId: string) {
  const { seats } = await ok(player.get(`/v1/games/${gameId}`));
  const { side } = seats.find((seat) => seat.player?.id === player.id);
  return ok(player.post(`/v1/games/${gameId}/commands`, { side, command: { type: 'concede' } }));
}

/** For what a job does after the request that caused it. */
export const soon = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 30_000 });
