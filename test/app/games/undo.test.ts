import { describe, expect, test } from 'vitest';
import { FULL_DECK } from '../../../src/engine/chance/cards.ts';
import { verify } from '../../../src/rulesets/verify.ts';
import { DATABASES } from '../../support/database.ts';
import { BOTH_SEATS, eventsOf, gameOf, ok, problem, sharedService, SOLO } from '../../support/games.ts';

const DEPLOY = { type: 'deploy' };
const SHOT = { type: 'shoot', soldier: 'r1', target: 'b1' };
const HAND = ['2C', '3D', '4H', '5S', 'XR'];

describe.each(DATABASES)('a real table, on the %s database', (kind) => {
  const shared = sharedService(kind);

  /** Red is to act. Ann is red, and `blue` is the other side. */
  async function duel(blue = shared.ann, terms = {}) {
    const seats = [BOTH_SEATS[0], { side: 'blue', player: blue.id }];
    const game = await gameOf(shared.ann, { chance: 'reported', seats, ...terms });
    if (blue !== shared.ann) await ok(blue.post(`${game.path}/seats/blue`));
    await ok(game.send('red', DEPLOY));
    await ok(game.send('blue', DEPLOY, { dice: [1] }, blue));
    const read = (query = '') => ok(shared.ann.get(`${game.path}${query}`));
    return { ...game, read, undo: `${game.path}/undo` };
  }

  async function verdictOn(path) {
    return verify(await ok(shared.ann.get(`${path}/record`)));
  }

  test('a take-back restores the table and the deck, and only adds to the log', async () => {
    const game = await duel();
    const before = await game.read();
    const shot = await ok(game.send('red', SHOT, { cards: ['AS'] }));
    const log = await eventsOf(shared.ann, game.path);

    const undone = await ok(shared.ann.post(game.undo));
    expect(undone).toMatchObject({ seq: shot.seq + 2, toAct: ['red'], undo: before.undo });
    expect(undone.state).toEqual(before.state);
    expect(await eventsOf(shared.ann, game.path)).toMatchObject([
      ...log,
      { type: 'command-undone', data: { side: 'red', commandSeq: before.seq + 1 } },
      { type: 'to-act' },
    ]);
    expect((await game.read(`?at=${shot.seq}`)).state.soldiers[2].alive).toBe(false);
    expect((await game.read(`?at=${shot.seq + 1}`)).state).toEqual(before.state);
    const picture = (query) => ok(shared.ann.get(`${game.path}/board.svg${query}`));
    expect(await picture(`?at=${shot.seq}`)).toContain('r1 fires');
    expect(await picture('')).not.toContain('r1 fires');
    await ok(game.send('red', SHOT, { cards: ['AS'] }));
    expect((await verdictOn(game.path)).verdict).toBe('unfinished');
  });

  test('take-backs go on to the first command, and no further', async () => {
    const game = await duel();
    await ok(game.send('red', { type: 'pass', until: '5' }));
    await ok(shared.ann.post(game.undo));
    await ok(game.send('red', SHOT, { cards: ['2C'] }));
    for (let left = 3; left > 0; left--) await ok(shared.ann.post(game.undo));
    expect(await game.read()).toMatchObject({ state: game.state, toAct: ['red'], undo: null });
    expect(await problem(shared.ann.post(game.undo))).toBe('409 nothing-to-undo');
  });

  test('between two people, one asks and the other agrees', async () => {
    const game = await duel(shared.bob);
    const before = await game.read();
    await ok(game.send('red', SHOT, { cards: ['AS'] }));
    const shot = await game.read();
    expect(await ok(shared.ann.post(game.undo))).toMatchObject({
      state: shot.state,
      undo: { commandSeq: before.seq + 1, requestedBy: 'red' },
    });
    expect(await problem(shared.ann.post(game.undo))).toBe('409 undo-already-requested');
    expect(await problem(shared.eve.post(game.undo))).toBe('403 forbidden');
    expect(await problem(shared.bob.post(game.undo, { expectedSeq: shot.seq }))).toBe('409 stale-seq');
    expect((await ok(shared.bob.post(game.undo))).state).toEqual(before.state);
    // Each take-back needs its own agreement.
    expect(await ok(shared.bob.post(game.undo))).toMatchObject({
      state: before.state,
      undo: { requestedBy: 'blue' },
    });
    const { items } = await ok(shared.eve.get(`${game.path}/commentary?after=${shot.seq}`));
    expect(items.slice(0, 2).map(({ text }) => text)).toEqual([
      `ann (Red) asks to take back the command at event ${before.seq + 1}.`,
      `bob (Blue) agrees. The command at event ${before.seq + 1} is taken back, and the table is as it was before it.`,
    ]);
  });

  test('the opponent is told of a request, and the player who asked is told how it ended', async () => {
    const { ann, bob } = shared;
    const game = await duel(bob);
    async function told(player) {
      const { items } = await ok(player.get('/v1/me/notices?limit=100&newestFirst=true'));
      return items
        .filter(({ gameId, type }) => gameId === game.id && type.startsWith('undo'))
        .map(({ type, waiting }) => (waiting ? `${type}, waiting` : type));
    }
    await ok(ann.post(game.undo));
    expect([await told(ann), await told(bob)]).toEqual([[], ['undo-requested, waiting']]);
    await ok(ann.post(`${game.undo}/decline`));
    expect([await told(ann), await told(bob)]).toEqual([[], ['undo-requested']]);

    for (const answer of [
      () => ann.post(`${game.undo}/decline`),
      () => game.send('red', SHOT, { cards: ['AS'] }),
      () => ann.post(game.undo),
    ]) {
      await ok(bob.post(game.undo));
      await ok(answer());
    }
    expect((await told(bob)).sort()).toEqual([
      'undo-agreed',
      'undo-declined',
      'undo-lapsed',
      'undo-requested',
    ]);
    expect(await told(ann)).toEqual(['undo-requested']);
  });

  test('a request can be declined or withdrawn, and lapses when play goes on', async () => {
    const game = await duel(shared.bob);
    for (const by of [shared.bob, shared.ann]) {
      await ok(shared.ann.post(game.undo));
      expect((await ok(by.post(`${game.undo}/decline`))).undo.requestedBy).toBeNull();
    }
    await ok(shared.bob.post(game.undo));
    await ok(game.send('red', SHOT, { cards: ['AS'] }));
    expect(await problem(shared.ann.post(`${game.undo}/decline`))).toBe('409 no-undo-request');
    const asked = await ok(shared.ann.post(game.undo));
    expect([asked.undo.requestedBy, asked.state.soldiers[2].alive]).toEqual(['red', false]);
    expect((await verdictOn(game.path)).verdict).toBe('unfinished');
  });

  test('two people who ask at once take back one command', async () => {
    const game = await duel(shared.bob);
    const { state } = await game.read();
    await ok(game.send('red', SHOT, { cards: ['AS'] }));
    await Promise.all([shared.ann, shared.bob].map((player) => ok(player.post(game.undo))));
    expect(await game.read()).toMatchObject({ state, undo: { requestedBy: null } });
  });

  test('a retry with the same key takes nothing more back', async () => {
    const game = await duel();
    const send = () => ok(shared.ann.post(game.undo, {}, { 'idempotency-key': `undo-${game.id}` }));
    const first = await send();
    expect(await send()).toEqual(first);
    expect((await game.read()).seq).toBe(first.seq);
  });

  test('a request leaves the clock running, and a take-back starts it again', async () => {
    const game = await duel(shared.bob, { clock: { secondsPerMove: 3600 } });
    const { deadline } = await game.read();
    expect((await ok(shared.ann.post(game.undo))).deadline).toBe(deadline);
    const undone = await ok(shared.bob.post(game.undo));
    expect(Date.parse(undone.deadline) - Date.parse(undone.updatedAt)).toBe(3_600_000);
  });

  test('a seeded game, and one that has ended, are refused', async () => {
    const seeded = await gameOf(shared.ann);
    await ok(seeded.send('red', DEPLOY));
    expect(await problem(shared.ann.post(`${seeded.path}/undo`))).toBe('409 not-reported');

    const game = await duel();
    const preview = (command) =>
      ok(shared.ann.post(`${game.path}/preview`, { side: 'red', command, cards: [] }));
    expect(await preview({ type: 'pass' })).toEqual({ odds: null });
    expect(await preview({ type: 'concede' })).toEqual({ odds: null, endsGame: true });
    await ok(game.send('red', { type: 'concede' }));
    expect(await problem(shared.ann.post(game.undo))).toBe('409 wrong-status');
  });

  test('the luck report and a fork leave out what was taken back', async () => {
    const game = await duel(shared.bob);
    const wrong = await ok(game.send('red', SHOT, { cards: ['AS'] }));
    const asked = await ok(shared.ann.post(game.undo));
    await ok(shared.bob.post(game.undo));
    const right = await ok(game.send('red', SHOT, { cards: ['2C'] }));
    await ok(game.send('red', { type: 'concede' }));
    expect((await verdictOn(game.path)).verdict).toBe('sound');
    expect((await ok(shared.ann.get(`${game.path}/luck`))).trials).toMatchObject([{ actual: 0 }]);

    const cases = [
      [asked.seq, wrong.seq, ['AS']],
      [asked.seq + 1, asked.seq + 2, []],
      [right.seq, right.seq, ['2C']],
    ] as const;
    for (const [at, seq, cards] of cases) {
      const fork = await ok(
        shared.eve.post(`${game.path}/forks`, { at, seats: BOTH_SEATS, chance: 'reported' }),
      );
      const path = `/v1/games/${fork.id}`;
      expect(fork.parent.seq).toBe(seq);
      expect(fork.state).toEqual((await game.read(`?at=${seq}`)).state);
      expect((await eventsOf(shared.eve, path)).flatMap(({ data }) => data.card ?? [])).toEqual(cards);
      await ok(shared.eve.post(`${path}/undo`));
      expect((await verdictOn(path)).verdict).toBe('unfinished');
    }
  });

  /** Answers each prompt of a solo command with a card that harms nobody, and gives the prompts. */
  async function quietly(game, command, decks) {
    const [cards, prompts] = [[], []];
    for (;;) {
      const { status, body } = await game.send('squad', command, { cards });
      if (status === 200) return prompts;
      expect(body.code).toBe('chance-needed');
      for (const deck of body.shuffle ?? []) decks[deck] = [...FULL_DECK];
      prompts.push(body);
      const deck = decks[body.needs.deck];
      const harmless = deck.findIndex((card) => (body.purpose === 'fire' ? /[CS]$/ : /[HD]$/).test(card));
      cards.push(...deck.splice(Math.max(harmless, 0), 1));
    }
  }

  test('a hand that was taken back stays secret', async () => {
    const game = await gameOf(shared.ann, { ...SOLO, chance: 'reported' });
    await quietly(game, DEPLOY, { command: [...HAND], combat: [...FULL_DECK] });
    expect((await ok(shared.ann.post(`${game.path}/undo`))).state).toEqual(game.state);
    const dealt = (await eventsOf(shared.eve, game.path)).filter(({ sealed }) => sealed);
    expect(dealt.map(({ secret }) => secret)).toEqual(HAND.map(() => null));
  });

  test('every prompt says whose card it is, and "shuffle now" comes at the card after a shuffle', async () => {
    const game = await gameOf(shared.ann, { ...SOLO, chance: 'reported' });
    const decks = { command: [...FULL_DECK], combat: [...FULL_DECK] };
    const prompts = await quietly(game, DEPLOY, decks);
    while (!prompts.some(({ shuffle }) => shuffle))
      prompts.push(...(await quietly(game, { type: 'end-turn' }, decks)));

    const events = (await eventsOf(shared.ann, game.path)).filter(({ type }) =>
      /^(card-flipped|deck-shuffled)$/.test(type),
    );
    const shuffledAt = events.findIndex(({ type }) => type === 'deck-shuffled');
    expect(prompts.flatMap(({ shuffle }, index) => (shuffle ? index : []))).toEqual([shuffledAt]);
    expect(prompts[shuffledAt]).toMatchObject({
      shuffle: ['combat'],
      detail: expect.stringMatching(/^Shuffle now/),
    });
    expect(prompts.filter(({ occasion }) => !occasion)).toEqual([]);
    expect(prompts.find(({ purpose }) => purpose === 'fire').occasion).toMatch(
      /^The mortar fires at alpha: card 1 of 3\.$/,
    );
  });

  test("Countdown's shuffle is called with the die that starts a turn", async () => {
    const game = await duel();
    expect((await game.send('red', SHOT)).body).toMatchObject({
      occasion: expect.stringContaining('r1 fires at b1'),
    });
    await ok(shared.ann.post(game.undo));
    expect((await game.send('blue', DEPLOY)).body).toMatchObject({
      needs: { kind: 'die' },
      shuffle: ['main'],
      occasion: 'Turn 1: on a 1, the Red side declares first.',
    });
  });
});
