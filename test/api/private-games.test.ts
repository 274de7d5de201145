import { describe, expect, test } from 'vitest';
import { concede, soon } from '../support/competition.ts';
import { DATABASES } from '../support/database.ts';
import { deployedDuel, ok, sharedService } from '../support/games.ts';
import { everyCall } from '../support/walk.ts';

describe('a private rated game', () => {
  const shared = sharedService(DATABASES.at(-1));

  async function annBeats(loser, visibility) {
    const { id } = await deployedDuel(shared.ann, loser, { rated: true, visibility });
    await concede(loser, id);
    await soon(() => ok(loser.get(`/v1/players/${loser.id}`))).toMatchObject({ history: [{ game: id }] });
    return id;
  }

  test("shows in its players' ratings only to them, and in no answer to an outsider", async () => {
    const { service, ann, bob, eve } = shared;
    const open = await annBeats(await service.signUp('cy'), 'public');
    const hidden = await annBeats(bob, 'private');
    const firstPage = (reader) => ok(reader.get(`/v1/players/${ann.id}/ratings?limit=1`));
    expect(await firstPage(bob)).toMatchObject({ items: [{ game: hidden }], next: expect.any(String) });
    expect(await firstPage(service)).toMatchObject({ items: [{ game: open }], next: null });

    const { ruleset } = await ok(ann.get(`/v1/games/${hidden}`));
    const about = { ruleset, command: { type: 'pass' }, side: 'red', gameId: hidden };
    const reads = (await everyCall(service)).filter(({ writes }) => !writes);
    const answers = [];
    for (const token of [undefined, eve.token])
      for (const id of [ann.id, hidden]) {
        const values = { ...about, id, playerId: ann.id, player: ann.id };
        const ask = async ({ name, call }) => `${name}: ${JSON.stringify(await call(token, values, 0))}`;
        answers.push(...(await Promise.all(reads.map(ask))));
      }
    // Nothing but the private game ties Bob to Ann.
    const tells = (answer) =>
      answer.includes(hidden) || (answer.includes(bob.id) && answer.includes('opponent'));
    expect(answers.filter(tells)).toEqual([]);
    expect(answers.filter((answer) => answer.includes(open)).length).toBeGreaterThan(5);
  });
});
