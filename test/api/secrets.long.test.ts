import { expect, onTestFinished, test } from 'vitest';
import { operations } from '../../src/app/catalogue.ts';
import { DATABASES } from '../support/database.ts';
import { deployedDuel, DUEL, eventsOf, gameOf, ok, SOLO } from '../support/games.ts';
import { serviceOn } from '../support/service.ts';
import { everyCall } from '../support/walk.ts';

async function world() {
  const logs = [];
  const service = await serviceOn(DATABASES.at(-1), {
    metricsToken: 'scraper',
    log: { level: 'trace', destination: { write: (line) => logs.push(line) } },
  });
  onTestFinished(service.close);
  const [keeper, opponent] = [await service.signUp('keeper'), await service.signUp('opponent')];
  return { service, keeper, opponent, logs };
}

/** All that a spectator and the opponent can get out of the service, about each side of each game. */
async function pry({ service, keeper, opponent }, games) {
  const calls = await everyCall(service);

  /** The arguments of a call, for each side of a game as it now stands and for each outsider. */
  async function questionsAbout({ path, command, ended }) {
    const { id, ruleset, seats, seq } = await ok(keeper.get(path));
    return seats.flatMap(({ side }) => {
      const values = { id, gameId: id, ruleset, side, command, at: seq, last: 1 };
      return (ended ? [undefined] : [undefined, opponent.token]).map((token) => [token, values, seq]);
    });
  }
  const ask = async ({ name, call }, question) => `${name}: ${JSON.stringify(await call(...question))}`;

  const answers = [];
  const questions = (await Promise.all(games.map(questionsAbout))).flat();
  // A stream that has nothing to say is listened to for seconds, so each read's questions are asked together.
  for (const read of calls.filter(({ writes }) => !writes))
    answers.push(...(await Promise.all(questions.map((question) => ask(read, question)))));
  for (const write of calls.filter(({ writes }) => writes)) {
    // That concedes the opponent's games, and an ended game has no secrets.
    if (write.name === 'eraseMe over REST')
      for (const { path, ended } of games)
        expect((await ok(keeper.get(path))).status).toBe(ended ? 'finished' : 'active');
    for (const game of games.filter(({ ended }) => !ended))
      for (const question of await questionsAbout(game)) answers.push(await ask(write, question));
  }
  answers.push(
    await ok(service.as('scraper').get('/metrics')).then((text) =>
      text
        .replace(/^#.*\n| \S+$/gm, '')
        .match(/^.*umpire.*$/gm)
        .sort()
        .join(),
    ),
  );
  expect(calls.length).toBeGreaterThanOrEqual(operations.length * 2 - 2);
  return answers;
}

test('no route, GraphQL field, metric or log line of a running game holds its seed, a salt or a plan', async () => {
  const here = await world();
  const { service, keeper, opponent, logs } = here;
  const duel = await deployedDuel(keeper, opponent, { scenario: { ...DUEL, turns: 50 } });
  if (duel.first.side === 'blue') await ok(duel.send('blue', { type: 'pass' }, {}, opponent));
  await ok(duel.send('red', { type: 'pass', until: '3' }));
  // A step that is played becomes public. This one is off the table, so it never is.
  await ok(
    keeper.put(`${duel.path}/plan`, {
      steps: [{ phase: '2', command: { type: 'run', soldier: 'r1', to: { x: 913.3791, y: 9 } } }],
    }),
  );
  const solo = await gameOf(keeper, SOLO);
  await ok(solo.send('squad', { type: 'deploy' }));

  const seeds = (await service.app.database.prisma.seed.findMany()).map(({ seed }) => seed);
  const salts = [...(await eventsOf(keeper, duel.path)), ...(await eventsOf(keeper, solo.path))].flatMap(
    ({ secret }) => secret?.salt ?? [],
  );
  expect([seeds.length, salts.length]).toEqual([2, 6]);

  const answers = await pry(here, [
    { ...duel, command: { type: 'unjam', soldier: 'b1' } },
    { ...solo, command: { type: 'end-turn' } },
  ]);
  const secrets = new RegExp([...seeds, ...salts, '13\\.3791'].join('|'));
  expect(answers.filter((answer) => secrets.test(answer))).toEqual([]);
  expect(logs.length).toBeGreaterThan(100);
  expect(
    logs.filter((line) => secrets.test(line) || /until|"(hand|card|secret)"|umpire_token/.test(line)),
  ).toEqual([]);
  expect(answers.filter((answer) => answer.includes(duel.commitment)).length).toBeGreaterThan(10);
});

// Searching for a card or a phase would miss one that is told in words, drawn, or given away by a refusal. So two
// installations differ in nothing but their secrets, and must give the same answers to everything.
test("nothing that an outsider is told depends on a hand or on a pass's phase", async () => {
  async function answersWith(hand, until) {
    const here = await world();
    const { keeper, opponent } = here;
    const duel = await gameOf(keeper, { chance: 'reported', seats: [{ side: 'red', player: 'me' }] });
    await ok(opponent.post(`${duel.path}/seats/blue`));
    await ok(duel.send('red', { type: 'deploy' }));
    await ok(duel.send('blue', { type: 'deploy' }, { dice: [1] }, opponent));
    await ok(duel.send('red', { type: 'pass', ...until }));
    const solo = await gameOf(keeper, { ...SOLO, chance: 'reported' });
    const { seq } = await ok(solo.send('squad', { type: 'deploy' }, { cards: ['XR', 'XB', ...hand] }));
    const fork = await ok(
      keeper.post(`${solo.path}/forks`, { at: seq, seats: SOLO.seats, chance: 'reported' }),
    );
    await ok(keeper.post(`/v1/games/${fork.id}/commands`, { side: 'squad', command: { type: 'concede' } }));
    const boosted = { type: 'move', unit: 'alpha', to: 'D3', boost: 'AS' };

    const answers = await pry(here, [
      { ...duel, command: { type: 'unjam', soldier: 'b1' } },
      { ...solo, command: boosted },
      { path: `/v1/games/${fork.id}`, ended: true, command: boosted },
    ]);
    return answers.map((answer) =>
      answer.replace(
        /eyJ[\w.-]+|"(kid|x|publicKey|challenge|cursor|next|code|id)":"(?=[^"]*\d)[\w-]{16,}"|[0-9a-f-]{32,}|\d{4}-\d\d-\d\dT[\d:.]+Z|\b[0-9a-f]{8}\b/g,
        '*',
      ),
    );
  }
  const [first, second] = await Promise.all([
    answersWith(['AS', 'KS', 'QS', 'JS', '10S'], { until: '3' }),
    answersWith(['2H', '3D', '4H', '5D', 'XR'], {}),
  ]);
  expect(second).toEqual(first);
});
