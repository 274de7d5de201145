import { afterAll, beforeAll, expect } from 'vitest';
import { serviceOn, type TestService } from './service.ts';

/** One service for a whole `describe`, with three players who have signed up. */
export function sharedService(kind, options = {}) {
  const shared = {} as { service: TestService; ann; bob; eve };
  beforeAll(async () => {
    shared.service = await serviceOn(kind, options);
    for (const name of ['ann', 'bob', 'eve']) shared[name] = await shared.service.signUp(name);
  });
  afterAll(() => shared.service?.close());
  return shared;
}

const strip = (y) => [
  { x: 0, y },
  { x: 24, y },
  { x: 24, y: y + 6 },
  { x: 0, y: y + 6 },
];

/** One turn on a bare table, two soldiers a side. */
export const DUEL = {
  ruleset: 'countdown',
  name: 'Duel',
  table: { width: 24, depth: 24 },
  turns: 1,
  sides: [
    {
      id: 'red',
      name: 'Red',
      zone: strip(0),
      soldiers: [
        { id: 'r1', at: { x: 2, y: 2 } },
        { id: 'r2', at: { x: 12, y: 2 } },
      ],
    },
    {
      id: 'blue',
      name: 'Blue',
      zone: strip(18),
      soldiers: [
        { id: 'b1', at: { x: 2, y: 20 } },
        { id: 'b2', at: { x: 12, y: 20 } },
      ],
    },
  ],
};

export const BOTH_SEATS = [
  { side: 'red', player: 'me' },
  { side: 'blue', player: 'me' },
];
export const SOLO = { scenario: 'hamlet-sweep', seats: [{ side: 'squad', player: 'me' }] };

/** The body of a reply that must have succeeded. */
export async function ok(replying) {
  const { status, body } = await replying;
  expect(status, JSON.stringify(body)).toBeLessThan(300);
  return body;
}

/** A refusal as "409 stale-seq". */
export async function problem(replying) {
  const { status, body } = await replying;
  return `${status} ${body?.code}`;
}

export async function pointers(replying) {
  const { status, body } = await replying;
  expect(status).toBe(400);
  return body.errors.map(({ pointer }) => pointer);
}

/** Makes a game, by default a duel whose maker holds both seats. */
export async function gameOf(player, request = {}) {
  const game = await ok(player.post('/v1/games', { scenario: DUEL, seats: BOTH_SEATS, ...request }));
  const path = `/v1/games/${game.id}`;
  const send = (side, command, more = {}, by = player, headers = {}) =>
    by.post(`${path}/commands`, { side, command, ...more }, headers);
  return { ...game, path, send };
}

/** A duel between two players, who have both deployed. `first` is to act. */
export async function deployedDuel(red, blue, request = {}) {
  const game = await gameOf(red, {
    seats: [
      { side: 'red', player: 'me' },
      { side: 'blue', player: blue.id },
    ],
    ...request,
  });
  if (game.status === 'open') await ok(blue.post(`${game.path}/seats/blue`));
  await ok(game.send('red', { type: 'deploy' }, { entropy: 'heads' }));
  const { toAct, seq } = await ok(game.send('blue', { type: 'deploy' }, { entropy: 'tails' }, blue));
  const [first, second] = [
    { side: 'red', player: red },
    { side: 'blue', player: blue },
  ].sort((a) => (a.side === toAct[0] ? -1 : 1));
  return { ...game, seq, first, second };
}

/** Plays the seats that `player` holds until the game ends: a shot where there is one, and otherwise on to the next turn. */
export async function playToEnd(player, path) {
  const receipts = [];
  for (let game = await ok(player.get(path)); game.status === 'active'; game = receipts.at(-1)) {
    const { seq, side, options } = await ok(player.get(`${path}/options`));
    const commands = [...options.map(({ command }) => command), { type: 'deploy' }];
    const wanted = ['shoot', 'fire', 'pass', 'end-turn', 'deploy'];
    const [command] = wanted.flatMap((type) => commands.filter((each) => each.type === type));
    receipts.push(await ok(player.post(`${path}/commands`, { side, command, expectedSeq: seq })));
  }
  return receipts;
}

export async function eventsOf(reader, path) {
  return (await ok(reader.get(`${path}/record`))).events;
}
