import { expect, test } from 'vitest';
import { builtInScenarios } from '../../../src/app/scenarios/built-in.ts';
import { advance } from '../../../src/engine/game/game.ts';
import { activityOf, playCounted, playLogged, startOf } from '../../../src/engine/simulation/activity.ts';
import { playSimulated } from '../../../src/engine/simulation/simulation.ts';

const sum = (items, field) => items.reduce((total, item) => total + item[field], 0);

function activityIn(id) {
  const { ruleset, scenario } = builtInScenarios.get(id);
  const simulation = { scenario, bots: ['greedy'], seed: 'review' };
  const counted = playCounted(ruleset, simulation, 0);
  expect(counted).toMatchObject(playSimulated(ruleset, simulation, 0));
  const { events } = playLogged(ruleset, simulation, 0);
  const count = (type) => events.filter((event) => event.type === type).length;
  return { ...counted, count, state: advance(startOf(ruleset, scenario), events).state };
}

test("Countdown's casualties are the dead, where they lie, and every activation is one action", () => {
  const { casualties, actions, weapons, state, count } = activityIn('goods-yard');
  const dead = state.soldiers.filter(({ alive }) => !alive).map(({ side, at }) => ({ side, men: 1, ...at }));
  expect(dead.length).toBeGreaterThan(0);
  expect(new Set(casualties)).toEqual(new Set(dead));
  expect(sum(actions, 'times')).toBe(count('soldier-activated'));
  expect(sum(weapons, 'kills')).toBe(
    sum(
      actions.filter(({ name }) => name === 'shoot'),
      'kills',
    ),
  );
});

test('every man lost in Grasshoppers is put down to a weapon', () => {
  const { casualties, weapons, state } = activityIn('downed-crew');
  const lostBy = (side) =>
    sum(
      casualties.filter((casualty) => casualty.side === side),
      'men',
    );
  const ownLosses = weapons.reduce((total, { effects }) => total + (effects['own men lost'] ?? 0), 0);
  expect(lostBy('enemy')).toBe(state.enemyKilled);
  expect(lostBy('enemy')).toBeGreaterThan(0);
  expect(sum(weapons, 'kills') + ownLosses).toBe(lostBy('enemy') + lostBy('squad'));
});

test("games add up by side and name, and a side's casualties by cell", () => {
  const game = (side, x, men) => ({
    weapons: [{ side, name: 'rifle', times: 2, kills: 1, effects: { pins: 1 } }],
    actions: [],
    casualties: [{ side, x, y: 1, men }],
  });
  const { weapons, casualties } = activityOf([game('a', 0, 1), game('a', 2, 3), game('b', 2, 1)], {
    cell: 3,
  });
  expect(weapons[0]).toEqual({ side: 'a', name: 'rifle', times: 4, kills: 2, effects: { pins: 2 } });
  expect(casualties).toEqual([
    { side: 'a', x: 1.5, y: 1, men: 4 },
    { side: 'b', x: 2, y: 1, men: 1 },
  ]);
});
