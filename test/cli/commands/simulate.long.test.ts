import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { builtInScenarios } from '../../../src/app/scenarios/built-in.ts';
import { simulate } from '../../../src/cli/simulation/simulator.ts';
import { balanceOf } from '../../../src/engine/simulation/balance.ts';
import { playSimulated } from '../../../src/engine/simulation/simulation.ts';
import { changeOf, rateOf, spreadOf } from '../../../src/engine/simulation/statistics.ts';
import { checkScenario } from '../../../src/rulesets/scenarios.ts';
import { crossroads } from '../../golden/scenarios.ts';
import { umpire } from '../run.ts';

const { ruleset, scenario } = checkScenario(crossroads('original')).value;
const simulation = { scenario, bots: ['greedy', 'random'], seed: 'one' };
const inOneThread = (asked, games) =>
  balanceOf(
    ruleset,
    asked,
    Array.from({ length: games }, (_, index) => playSimulated(ruleset, asked, index)),
  );

describe('the statistics', () => {
  test.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [20, 20, 0.8389, 1],
  ])("give Wilson's interval for %i of %i", (count, games, low, high) => {
    expect(rateOf(count, games)).toMatchObject({ count, low, high });
  });

  test('give the mean, the median and the range', () => {
    expect(spreadOf([10, -2, 9, 1])).toEqual({ mean: 4.5, min: -2, median: 5, max: 10 });
  });
});

describe('a simulation', () => {
  test('swaps sides in alternate games', () => {
    const british = [0, 1, 2].map((index) => playSimulated(ruleset, simulation, index).seats[0].bot);
    expect(british).toEqual(['greedy', 'random', 'greedy']);
  });

  test('accounts for every game by side, by bot and by ending', () => {
    const { sides, bots, draws, endings } = inOneThread(simulation, 30);
    const total = (rates) => rates.reduce((sum, { count }) => sum + count, 0);
    const outcomes = [sides, bots].map((rows) => total([draws, ...rows.map(({ wins }) => wins)]));
    expect([...outcomes, total(endings)]).toEqual([30, 30, 30]);
    expect(bots[0].wins.count).toBeGreaterThan(bots[1].wins.count);
  });

  test('depends on its seed, and not on the number of cores', async () => {
    const asked = { ...simulation, bots: ['tactician', 'greedy'] };
    const expected = Array.from({ length: 11 }, (_, index) => playSimulated(ruleset, asked, index));
    expect(await simulate(ruleset, asked, { games: 11, cores: 3, progress: () => undefined })).toEqual(
      expected,
    );
    expect(inOneThread({ ...asked, seed: 'two' }, 11).commands).not.toEqual(
      balanceOf(ruleset, asked, expected).commands,
    );
  });
});

describe.concurrent('umpire simulate', () => {
  test('plays a built-in scenario, with its progress apart from its report', async () => {
    const { code, stdout, stderr } = await umpire([
      'simulate',
      'hamlet-sweep',
      '--games',
      '4',
      '--bots',
      'random',
    ]);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /^Hamlet Sweep: 4 games by random\. Seed: \w+\n.*Squad +4 +0 +0\.0% +0\.0% to 49\.0%/s,
    );
    expect(stderr).toContain('Games played: 4 of 4');
  });

  test('plays a scenario that was saved as UTF-16', async () => {
    const saved = Buffer.from(`\uFEFF${JSON.stringify(scenario)}`, 'utf16le');
    const args = ['simulate', '-', '--games', '6', '--seed', 'one', '--bots', 'greedy,random', '--json'];
    expect(JSON.parse((await umpire(args, saved)).stdout)).toEqual(inOneThread(simulation, 6));
  });

  test('compares a scenario, as the API gives it, with another version', async () => {
    const { scenario: sweep } = builtInScenarios.get('hamlet-sweep');
    const easy = JSON.stringify({ id: 'easy', name: sweep.name, scenario: { ...sweep, par: -1000 } });
    const args = [
      'simulate',
      '-',
      '--against',
      'hamlet-sweep',
      '--games',
      '12',
      '--seed',
      'one',
      '--bots',
      'greedy',
    ];
    const { sides, against, difference } = JSON.parse((await umpire([...args, '--json'], easy)).stdout);
    const gained = sides[0].wins.count - against.sides[0].wins.count;
    const { change, low, high } = changeOf(gained, 0, 12);
    expect(gained).toBeGreaterThan(0);
    expect(sides[0].score).toEqual(against.sides[0].score);
    expect(difference).toEqual([{ side: 'squad', wins: change, low, high }]);
  });

  test('says when two versions play alike', async () => {
    const args = [
      'simulate',
      'hamlet-sweep',
      '--against',
      'hamlet-sweep',
      '--games',
      '2',
      '--bots',
      'random',
    ];
    expect((await umpire(args)).stdout).toMatch(
      /Squad +0\.0% +0\.0% +0\.0% +0\.0% to 0\.0%\n\nThe two versions play exactly alike\.\n$/,
    );
  });

  test("lists a scenario's faults with their pointers", async () => {
    const { code, stderr } = await umpire(
      ['simulate', '-'],
      JSON.stringify({ ...scenario, turns: '3', fog: true }),
    );
    expect(code).toBe(2);
    expect(stderr).toMatch(/has 2 faults:\n {2}\/turns: .*\n {2}\/fog: is not a known field\n$/);
  });

  test("plays the example's bot, which gives the same report for the same seed", async () => {
    const args = [
      'simulate',
      '-',
      '--games',
      '2',
      '--seed',
      'own',
      '--bots',
      './examples/look-ahead.js,random',
      '--json',
    ];
    const [first, again] = await Promise.all([1, 2].map(() => umpire(args, JSON.stringify(scenario))));
    expect(JSON.parse(first.stdout).bots).toMatchObject([
      { bot: './examples/look-ahead.js', games: 2 },
      { bot: 'random' },
    ]);
    expect(again.stdout).toBe(first.stdout);
  });

  test("names a bot's illegal move, with the seed that repeats it", async () => {
    const path = join(inject('scratch'), 'my bot.mjs');
    const shot = '{ type: "shoot", soldier: "nobody", target: "nothing" }';
    await writeFile(
      path,
      `export default (position) => position.state.turn === 0 ? position.ask("greedy") : ${shot};`,
    );
    const run = (...more: string[]) =>
      umpire(['simulate', 'orchard-farm', '--bots', `random,${path}`, ...more]);
    const { code, stderr } = await run();
    expect(code).toBe(1);
    const [complaint, seed, games] =
      /umpire: .*my bot\.mjs stopped .*"soldier":"nobody".*\(C\d+\)\n.*--seed "(\w+)" --games (\d+)/.exec(
        stderr,
      );
    expect((await run('--seed', seed, '--games', games)).stderr).toContain(complaint);
  });

  test.each([
    [
      ['orchard-farm', '--bots', './absent.js'],
      './absent.js cannot be loaded as a bot: there is no such file',
    ],
    [['orchard'], 'orchard does not exist. The built-in scenarios are'],
    [['orchard-farm', '--against', 'hamlet-sweep'], 'they are for different games'],
    [
      ['orchard-farm', '--against', 'battery-raid'],
      'one has british and german, and the other has commandos',
    ],
    [['orchard-farm', '--games', '1e3'], 'a whole number from 1'],
    [['orchard-farm', '--bots', 'greedy,genius'], 'random, greedy, tactician and master'],
  ])('refuses %j, and says what it takes', async (args, advice) => {
    expect(await umpire(['simulate', ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(advice),
    });
  });
});
