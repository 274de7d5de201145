import { expect, test } from 'vitest';
import { createClient } from '../../../src/client/index.ts';
import { fromGame } from '../../../src/rulesets/rules.ts';
import { DATABASES } from '../../support/database.ts';
import { deployedDuel, gameOf, ok, pointers, problem, sharedService, SOLO } from '../../support/games.ts';

const shared = sharedService(DATABASES[0]);

const SOLDIER = { red: 'r1', blue: 'b1' };
const shot = (side: string, other: string) => ({
  type: 'shoot',
  soldier: SOLDIER[side],
  target: SOLDIER[other],
});

test('plays both sides with supposed cards, as the library does, and stores nothing', async () => {
  const { id: gameId, path, seq, first, second } = await deployedDuel(shared.ann, shared.bob);
  const client = createClient({ url: shared.service.url });
  const commands = [
    { side: first.side, command: { type: 'pass' } },
    { side: second.side, command: shot(second.side, first.side), cards: ['AH'] },
  ];
  const after = await client.whatIf({ gameId, commands });
  expect(after).toMatchObject({ at: seq, status: 'active', toAct: [first.side] });
  expect(after.state.soldiers.filter(({ alive }) => !alive)).toMatchObject([{ id: SOLDIER[first.side] }]);
  expect(after.events.map((event) => event.seq)).toEqual(after.events.map((_, index) => seq + 1 + index));

  const game = await ok(shared.eve.get(path));
  const mirrored = commands.reduce(
    (position, { command, ...rest }) => position.play(command, rest),
    fromGame(game, await client.decks({ gameId, at: game.seq })),
  );
  expect({ state: mirrored.state, ...mirrored.options() }).toEqual({
    state: after.state,
    options: after.options,
    forms: after.forms,
  });
  expect(game.seq).toBe(seq);
});

test('says which command needs which card, and refuses more than 50', async () => {
  const { path, first, second } = await deployedDuel(shared.ann, shared.bob);
  const pass = { side: first.side, command: { type: 'pass' } };
  const ask = (commands) => shared.eve.post(`${path}/what-if`, { commands });
  expect(
    (await ask([pass, { side: second.side, command: shot(second.side, first.side) }])).body,
  ).toMatchObject({
    status: 422,
    code: 'chance-needed',
    needs: { kind: 'card', deck: 'main' },
    commandIndex: 1,
  });
  expect(await pointers(ask(Array(51).fill(pass)))).toEqual(['/commands']);
  expect(await pointers(ask([{ ...pass, side: 'green' }]))).toEqual(['/commands/0/side']);
  expect(await problem(ask([{ ...pass, command: { type: 'concede' } }, pass]))).toBe('409 wrong-status');
});

test("gives the same answer whatever the other side's standing pass, and never the seed", async () => {
  const { id: gameId, path, send, first, second } = await deployedDuel(shared.ann, shared.bob);
  await ok(send(first.side, { type: 'pass', until: '5' }, {}, first.player));
  const commands = [{ side: second.side, command: { type: 'pass' } }];
  const toActFor = async (player) => (await ok(player.post(`${path}/what-if`, { commands }))).toAct;
  // The side that passed sees its own pass go on. To everyone else, it is asked again in the next phase.
  expect(await toActFor(first.player)).toEqual([second.side]);
  for (const outsider of [second.player, shared.eve]) expect(await toActFor(outsider)).toEqual([first.side]);

  const ended = await ok(
    second.player.post(`${path}/what-if`, { commands: [{ side: first.side, command: { type: 'concede' } }] }),
  );
  expect(ended.events.at(-1)).toMatchObject({ type: 'game-finished', data: { seed: null } });
  expect(ended.state.standingPasses).toEqual([]);
  const { events } = await ok(send(second.side, { type: 'concede' }, {}, second.player));
  expect(JSON.stringify(ended), gameId).not.toContain(events.at(-1).data.seed);
});

test('a running solo game is for its player alone, in the library too, and a private game is not found', async () => {
  const { path, send } = await gameOf(shared.ann, SOLO);
  await ok(send('squad', { type: 'deploy' }));
  expect(await problem(shared.eve.post(`${path}/what-if`, { commands: [] }))).toBe('403 forbidden');
  const own = await ok(shared.ann.post(`${path}/what-if`, { commands: [] }));
  const seenBy = async (reader) => [await ok(reader.get(path)), await ok(reader.get(`${path}/decks`))];
  const [game, decks] = await seenBy(shared.ann);
  expect(own.state).toEqual(game.state);
  expect(fromGame(game, decks).options().options).toEqual(own.options);
  expect(() => fromGame(game)).toThrow('do not fit');
  const hidden = await seenBy(shared.eve);
  expect(() => fromGame(...hidden)).toThrow('hides a hand');

  const secret = await gameOf(shared.ann, { visibility: 'private' });
  expect(await problem(shared.eve.post(`${secret.path}/what-if`, { commands: [] }))).toBe('404 not-found');
});

test('`at` starts from an earlier moment, even of a game that is over', async () => {
  const { path, send, seq, first, second } = await deployedDuel(shared.ann, shared.bob);
  const then = await ok(shared.eve.get(`${path}/options`));
  const played = await ok(send(first.side, { type: 'pass' }, {}, first.player));
  await ok(send(first.side, { type: 'concede' }, {}, first.player));

  expect(await ok(shared.eve.get(`${path}/options?at=${seq}`))).toEqual(then);
  expect(await ok(shared.eve.get(`${path}/options?at=${seq + 1}`))).toMatchObject({
    seq: played.seq,
    side: second.side,
  });
  expect(await ok(shared.eve.post(`${path}/what-if`, { at: seq, commands: [] }))).toMatchObject({
    options: then.options,
  });
  expect(await pointers(shared.eve.post(`${path}/what-if`, { at: 9999, commands: [] }))).toEqual(['/at']);
});
