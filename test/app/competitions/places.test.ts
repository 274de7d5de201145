import { describe, expect, test } from 'vitest';
import { organise, venue } from '../../support/competition.ts';
import { DATABASES } from '../../support/database.ts';
import { ok, problem } from '../../support/games.ts';

describe.each(DATABASES.slice(-1))('a cap on entries, on the %s database', (kind) => {
  const here = venue(kind);

  async function capped(settings: object = {}) {
    const [organiser, player] = await here.players(2);
    const event = await organise(organiser, { format: 'swiss', maxEntrants: 2, ...settings }, [...'ABCD']);
    const roll = async () =>
      (await event.get('/entrants')).items.map(
        ({ name, status, waitingPosition }) => `${name} ${waitingPosition ?? status}`,
      );
    const at = (name: string) => `${event.path}/entrants/${event.idOf(name)}`;
    return { organiser, player, event, roll, at };
  }

  test('those past the cap wait, and are neither counted, paired nor ranked', async () => {
    const { organiser, event, roll, at } = await capped();
    expect(await roll()).toEqual(['A active', 'B active', 'C 1', 'D 2']);
    expect(await event.get('')).toMatchObject({
      entrantCount: 2,
      placesLeft: 0,
      entryStatus: 'waiting-list',
    });
    expect(await event.points()).toEqual({ A: 0, B: 0 });
    for (const verb of ['drop', 'return'])
      expect(await problem(organiser.post(`${at('C')}/${verb}`))).toBe('409 wrong-status');

    await event.post('/rounds', { number: 1 });
    await event.enter('E');
    expect((await event.post('/rounds/1/publish')).matches).toHaveLength(1);
  });

  test('a place freed by a removal, a drop or a higher cap goes to the first who waits', async () => {
    const { organiser, event, roll, at } = await capped();
    for (const name of 'EFG') await event.enter(name);
    await ok(organiser.delete(at('A')));
    expect(await roll()).toEqual(['B active', 'C active', 'D 1', 'E 2', 'F 3', 'G 4']);
    await ok(organiser.delete(at('D')));
    await ok(organiser.post(`${at('B')}/drop`));
    expect(await roll()).toEqual(['B dropped', 'C active', 'E active', 'F 1', 'G 2']);
    expect(await problem(organiser.post(`${at('B')}/return`))).toBe('409 entry-closed');
    await ok(organiser.patch(event.path, { maxEntrants: 3 }));
    expect(await roll()).toEqual(['B dropped', 'C active', 'E active', 'F active', 'G 1']);
    expect((await event.get('/history')).items.at(-1)).toMatchObject({
      by: null,
      text: 'F was given a place from the waiting list.',
    });
    await ok(organiser.patch(event.path, { maxEntrants: 1 }));
    expect(await event.get('')).toMatchObject({ entrantCount: 3, placesLeft: 0 });
    await ok(organiser.patch(event.path, { maxEntrants: null }));
    expect((await roll()).at(-1)).toBe('G active');
  });

  test('an invited player queues from when they accept', async () => {
    const { player, event, roll } = await capped();
    const { id } = await event.post('/entrants', { player: player.id, club: 'Hull' });
    await event.enter('E');
    expect(await ok(player.post(`${event.path}/entrants/${id}/accept`))).toMatchObject({
      status: 'waiting',
      club: 'Hull',
      player: { id: player.id },
    });
    expect((await roll()).slice(-2)).toEqual([`${player.name} 4`, 'E 3']);
    await ok(player.delete(`${event.path}/entrants/${id}`));
  });

  test('a published bracket admits nobody', async () => {
    const { organiser, event, roll, at } = await capped({ format: 'knockout' });
    await event.play(1);
    await ok(organiser.post(`${at('A')}/drop`));
    expect(await roll()).toEqual(['A dropped', 'B active', 'C 1', 'D 2']);
    expect((await event.get('')).entryStatus).toBe('closed');
  });

  test('the competition says what comes of entering', async () => {
    const { organiser, event } = await capped({ maxEntrants: null, rounds: 1 });
    const status = async () => (await event.get('')).entryStatus;
    expect(await status()).toBe('open');
    await ok(organiser.patch(event.path, { entry: 'invitation' }));
    expect(await status()).toBe('invitation');
    await event.play(1);
    expect(await status()).toBe('last-round');
  });
});
