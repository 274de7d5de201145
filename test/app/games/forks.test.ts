import { describe, expect, test } from 'vitest';
import { verify } from '../../../src/rulesets/verify.ts';
import { DATABASES } from '../../support/database.ts';
import {
  BOTH_SEATS,
  deployedDuel,
  eventsOf,
  gameOf,
  ok,
  playToEnd,
  pointers,
  problem,
  sharedService,
  SOLO,
} from '../../support/games.ts';

describe.each(DATABASES)('forks, on the %s database', (kind) => {
  const shared = sharedService(kind);

  test.for([
    ['Countdown', { seats: BOTH_SEATS }],
    ['Grasshoppers', SOLO],
  ])(
    'a fork of %s plays on from the end of a command, with a new seed, and verifies',
    async ([, request]) => {
      const parent = await gameOf(shared.ann, request);
      const { seq, hash, toAct, events } = (await playToEnd(shared.ann, parent.path))[1];
      const fork = await ok(
        shared.bob.post(`${parent.path}/forks`, { at: events[0].seq, seats: request.seats }),
      );
      expect(fork).toMatchObject({
        status: 'active',
        rated: false,
        toAct,
        parent: { gameId: parent.id, seq, hash },
      });
      expect(fork.state).toEqual((await ok(shared.bob.get(`${parent.path}?at=${seq}`))).state);
      expect(fork.commitment).not.toBe(parent.commitment);

      const again = await ok(
        shared.bob.post(`/v1/games/${fork.id}/forks`, { at: fork.seq, seats: request.seats }),
      );
      expect(again.state).toEqual(fork.state);
      const seals = new Set((await eventsOf(shared.ann, parent.path)).flatMap(({ sealed }) => sealed ?? []));
      for (const { id } of [fork, again]) {
        await playToEnd(shared.bob, `/v1/games/${id}`);
        const record = await ok(shared.service.get(`/v1/games/${id}/record`));
        expect(record.events.filter(({ sealed }) => seals.has(sealed))).toEqual([]);
        expect(verify(record).verdict).toBe('sound');
      }
    },
  );

  test('only someone who holds every seat may fork a running game', async () => {
    const duel = await deployedDuel(shared.ann, shared.bob);
    expect(await problem(shared.ann.post(`${duel.path}/forks`, { at: duel.seq }))).toBe('403 forbidden');
    const solo = await gameOf(shared.ann, SOLO);
    expect(await problem(shared.eve.post(`${solo.path}/forks`, { at: solo.seq }))).toBe('403 forbidden');
  });

  test("an ended fork keeps a running game's hand from spectators, until that game ends", async () => {
    const { ann, eve } = shared;
    const parent = await gameOf(ann, SOLO);
    await ok(parent.send('squad', { type: 'deploy' }));
    const { seq, state } = await ok(ann.get(parent.path));
    async function endedFork(from, at) {
      const fork = await ok(ann.post(`${from}/forks`, { at, seats: SOLO.seats }));
      const path = `/v1/games/${fork.id}`;
      await ok(ann.post(`${path}/commands`, { side: 'squad', command: { type: 'concede' } }));
      return { path, at: fork.seq };
    }
    const child = await endedFork(parent.path, seq);
    const forks = [child, await endedFork(child.path, child.at)];

    for (const { path, at } of forks) {
      expect((await ok(eve.get(path))).state.hand).toBeNull();
      expect(verify(await ok(eve.get(`${path}/record`))).verdict).toBe('unfinished');
      expect(await problem(eve.post(`${path}/forks`, { at }))).toBe('403 forbidden');
      expect((await ok(ann.get(path))).state.hand).toEqual(state.hand);
      expect(verify(await ok(ann.get(`${path}/record`))).verdict).toBe('sound');
    }
    await ok(parent.send('squad', { type: 'concede' }));
    for (const { path } of forks) {
      expect((await ok(eve.get(path))).state.hand).toEqual(state.hand);
      expect(verify(await ok(eve.get(`${path}/record`))).verdict).toBe('sound');
    }
  });

  test("a stranger cannot sit down at a running game's hand", async () => {
    const { ann, bob, eve } = shared;
    const parent = await gameOf(ann, SOLO);
    const { seq: at } = await ok(parent.send('squad', { type: 'deploy' }));
    const seatOfFork = async (seats) =>
      `/v1/games/${(await ok(ann.post(`${parent.path}/forks`, { at, seats }))).id}/seats/squad`;
    const open = await seatOfFork([]);
    expect(await problem(eve.post(open))).toBe('403 forbidden');
    await ok(ann.post(await seatOfFork([])));
    await ok(bob.post(await seatOfFork([{ side: 'squad', player: bob.id }])));
    await ok(parent.send('squad', { type: 'concede' }));
    await ok(eve.post(open));
  });

  test("a fork keeps its parent's visibility, and cannot start from the end", async () => {
    const parent = await gameOf(shared.ann, { visibility: 'private' });
    const { seq } = await ok(parent.send('red', { type: 'concede' }));
    expect(await problem(shared.eve.post(`${parent.path}/forks`, { at: parent.seq }))).toBe('404 not-found');
    expect(await ok(shared.ann.post(`${parent.path}/forks`, { at: parent.seq }))).toMatchObject({
      visibility: 'private',
      status: 'open',
      toAct: [],
    });
    for (const at of [seq, seq + 1])
      expect(await pointers(shared.ann.post(`${parent.path}/forks`, { at }))).toEqual(['/at']);
  });
});
