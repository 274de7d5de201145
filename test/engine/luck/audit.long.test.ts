import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quickChance, quickRandom } from '../../../src/engine/chance/chance.ts';
import { LuckAudit } from '../../../src/engine/luck/audit.ts';
import { TRIAL_KINDS } from '../../../src/engine/luck/trial.ts';
import { botGame, playOut } from '../../../src/engine/simulation/playout.ts';
import { findRuleset } from '../../../src/rulesets/index.ts';
import { umpire } from '../../cli/run.ts';
import { houseRuled as skirmishes } from '../../rulesets/countdown/generated.ts';
import { houseRuled as patrols } from '../../rulesets/grasshoppers/generated.ts';
import { scenarioFile } from '../../support/cases.ts';
import { DUEL } from '../../support/games.ts';
import { foreseeing, honest, seededGame, trialsIn } from './games.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function trialsOfBots(scenario, bots, seed) {
  const random = quickRandom(seed);
  let before = botGame(findRuleset(scenario.ruleset, 1), scenario, bots).game;
  return Array.from(playOut(before, quickChance(random), random), ({ game, facts }) => {
    const trials = trialsIn(before, facts);
    before = game;
    return trials;
  }).flat();
}

test.each([
  ['Countdown', skirmishes, 400, TRIAL_KINDS],
  ['Grasshoppers', patrols, 50, ['attempt', 'circumstance']],
])(
  'in %s under house rules, what comes of each kind of trial is what was promised',
  (_, scenarios, games, kinds) => {
    const all = fc
      .sample(scenarios, { numRuns: games, seed: 30 })
      .flatMap((scenario, game) => trialsOfBots(scenario, ['greedy', 'random'], `game ${game}`));
    for (const kind of kinds) {
      const trials = all.filter((trial) => trial.kind === kind);
      const total = (valueOf) => trials.reduce((sum, trial) => sum + valueOf(trial), 0);
      const variance = total(({ chances, expected }) =>
        chances.reduce((sum, chance, count) => sum + chance * (count - expected) ** 2, 0),
      );
      expect(trials.length, kind).toBeGreaterThan(500);
      expect(Math.abs(total(({ actual, expected }) => actual - expected)), kind).toBeLessThan(
        3 * Math.sqrt(variance),
      );
    }
  },
);

test('umpire verify flags foresight within 20 games of either kind, and nobody else, and still exits with 0', async () => {
  const [farm, hamlet] = [scenarioFile('orchard-farm'), scenarioFile('hamlet-sweep')];
  const games = [
    ...times(20, (game) => {
      const players = [
        ['seer', foreseeing],
        [`member-${game % 10}`, honest],
      ];
      return seededGame(farm, `farm-${game}`, game % 2 ? players : players.toReversed());
    }),
    ...times(20, (game) => seededGame(hamlet, `hamlet-${game}`, [['solo-seer', foreseeing]])),
  ];
  const { code, stdout } = await umpire(
    ['verify'],
    games.map(({ record }) => JSON.stringify(record)).join('\n'),
  );
  expect(code).toBe(0);
  expect(Array.from(stdout.matchAll(/Player (\S+): FLAGGED/g), ([, id]) => id).sort()).toEqual([
    'seer',
    'solo-seer',
  ]);
  expect(stdout).toMatch(/among 12 honest players:\n.*\n\n40 records: 40 sound\.\n$/s);
});

test('honest clubs have someone flagged no more often than it says', () => {
  const duel = { ...DUEL, turns: 4, options: { edition: 'revised' } };
  const least = times(200, (club) => {
    const audit = new LuckAudit();
    for (let game = 0; game < 8; game++) {
      const seats = ['red', 'blue'].map((side, place) => ({
        side,
        playerId: `p${(game + place) % 3}`,
        bot: null,
      }));
      audit.addGame(`game ${game}`, seats, trialsOfBots(duel, ['greedy', 'greedy'], `${club} ${game}`));
    }
    return audit.findings().players[0].adjustedProbability;
  });
  for (const claimed of [0.5, 0.1, 0.01])
    expect(least.filter((chance) => chance <= claimed).length).toBeLessThanOrEqual(claimed * 200);
});
