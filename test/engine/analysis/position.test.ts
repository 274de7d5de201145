import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fromRecord, fromScenario, RulesError, seeded } from '../../../src/rulesets/rules.ts';
import { GOLDEN, goldenPath } from '../../golden/records.ts';

const scenario = (id: string) => JSON.parse(readFileSync(`scenarios/${id}.json`, 'utf8'));

/** The first position of a game between greedy bots in which the side to act has such an option. */
function reach(id: string, wanted: (option) => boolean) {
  const random = seeded('reach');
  for (
    let position = fromScenario(scenario(id));
    ;
    position = position.play(position.ask('greedy'), { random })
  ) {
    const option = position.options().options.find(wanted);
    if (option) return { position, ...option };
  }
}

const thrown = (act: () => unknown) => {
  try {
    act();
  } catch (error) {
    return error;
  }
};

test.each(['orchard-farm', 'hamlet-sweep'])('%s plays to its end, and the same for the same seed', (id) => {
  const played = (seed: string) => {
    const random = seeded(seed);
    let position = fromScenario({ id, scenario: scenario(id) });
    while (!position.result) position = position.play(position.ask('random', { random }), { random });
    return position;
  };
  const end = played('a');
  expect([end.toAct, end.options().options]).toEqual([[], []]);
  expect(played('a').state).toEqual(end.state);
  expect(played('b').state).not.toEqual(end.state);
  expect(thrown(() => end.play({ type: 'concede' }))).toMatchObject({ code: 'wrong-status' });
});

describe('a shot', () => {
  const { position, command, odds } = reach(
    'orchard-farm',
    ({ command, odds }) => command.type === 'shoot' && odds.needs.flips === 1,
  );
  const isDead = (after) => !after.state.soldiers.find(({ id }) => id === command.target).alive;

  test('has outcomes that add up to its odds, each of which its own cards give again', () => {
    const outcomes = position.outcomes(command);
    const chanceOf = (some) => some.reduce((sum, { probability }) => sum + probability, 0);
    expect(chanceOf(outcomes)).toBeCloseTo(1, 12);
    expect(chanceOf(outcomes.filter((outcome) => isDead(outcome.position)))).toBeCloseTo(odds.kill, 12);
    expect(outcomes.length).toBeLessThan(10);
    for (const { cards, dice, position: after } of outcomes)
      expect(position.play(command, { cards, dice }).state).toEqual(after.state);
    expect(position.outcomes(command, { limit: 10 })).toBeNull();
  });

  test('says which card it needs, and leaves its position as it was', () => {
    const before = structuredClone([position.state, position.decks]);
    const error = thrown(() => position.play(command));
    expect(error).toBeInstanceOf(RulesError);
    expect(error).toMatchObject({ code: 'chance-needed', needs: { kind: 'card', deck: 'main' } });
    const card = position.decks.main.find((each) => !each.startsWith('X'));
    expect(position.play(command, { cards: [card.toLowerCase()] }).decks.main).not.toContain(card);
    expect([position.state, position.decks]).toEqual(before);
  });

  test('is not for the other side, whose own attacks can be listed all the same', () => {
    const other = position.sides.find((side) => side !== position.toAct[0]);
    expect(position.check(command)).toBeUndefined();
    expect(position.check(command, { side: other })).toMatchObject({ rule: expect.stringMatching(/^C\d+$/) });
    const theirs = position.withMoveTo(other);
    const { forms } = theirs.options();
    const ready = position.state.soldiers.filter(
      ({ side, alive, activated }) => side === other && alive && !activated,
    );
    expect(forms.map(({ soldier }) => soldier)).toEqual(ready.map(({ id }) => id));
    expect(theirs.toAct).toEqual([other]);
  });
});

test('a command that flips nothing has one outcome', () => {
  const start = fromScenario(scenario('orchard-farm'));
  expect(start.outcomes({ type: 'deploy' })).toMatchObject([{ probability: 1, cards: [], dice: [] }]);
});

test.each(GOLDEN)('the record %s gives its result, and the move that was made from its middle', (name) => {
  const record = JSON.parse(readFileSync(goldenPath(name), 'utf8'));
  expect(fromRecord(record).result).toEqual(record.events.at(-1).data.result ?? null);
  const declared = record.events.findLast(
    ({ type }, index) => type === 'declared' && record.events[index - 1].type === 'to-act',
  );
  if (!declared || record.events.some(({ type, seq }) => type === 'forked' && seq > declared.seq)) return;
  const { side, command } = declared.data;
  expect(fromRecord(record, { at: declared.seq - 1 }).check(command, { side })).toBeUndefined();
});

test.each([
  [() => fromScenario({ ...scenario('orchard-farm'), turns: 'six' }), '/turns'],
  [() => fromRecord('{}'), 'not a record'],
  [() => fromScenario(scenario('orchard-farm')).play({ type: 'dance' }), 'not a command'],
  [() => fromScenario(scenario('orchard-farm')).options({ side: 'french' }), 'british and german'],
  [() => fromScenario(scenario('orchard-farm')).ask('master-mind'), 'tactician'],
])('bad input says what is wrong (%#)', (act, cause) => {
  expect(thrown(act)).toMatchObject({ code: 'invalid-request', message: expect.stringContaining(cause) });
});

test("a position gives each side's chance, which is best after a kill", () => {
  const { position, command } = reach(
    'orchard-farm',
    (option) => option.command.type === 'shoot' && option.odds.kill > 0 && option.odds.needs.flips === 1,
  );
  const [side] = position.toAct;
  const other = position.sides.find((each) => each !== side);
  expect(position.chance() + position.chance({ side: other })).toBeCloseTo(1, 12);

  const chances = position.outcomes(command).map((outcome) => ({
    killed: outcome.position.events.some(({ type }) => type === 'soldier-killed'),
    chance: outcome.position.chance({ side }),
  }));
  expect(chances.toSorted((a, b) => b.chance - a.chance)[0].killed).toBe(true);
});
