import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { reviewLines } from '../../../src/cli/review-text.ts';
import { fold } from '../../../src/engine/game/game.ts';
import { reviewGame } from '../../../src/engine/review/review.ts';
import { findRuleset } from '../../../src/rulesets/index.ts';
import { golden, goldenPath } from '../../golden/records.ts';
import { umpire } from '../run.ts';

const NAME = 'countdown-1/concession';
const { gameId, events } = golden(NAME);
const text = (record) => JSON.stringify(record);

test('it prints the review for a person, or as the API gives it', async () => {
  const review = reviewGame(events, findRuleset);
  const [plain, json] = await Promise.all([
    umpire(['review', goldenPath(NAME)]),
    umpire(['review', '--json'], gzipSync(`${text(golden(NAME))}\n`)),
  ]);
  expect(plain).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining(review.summary) });
  expect(JSON.parse(json.stdout)).toEqual(JSON.parse(text({ status: 'ready', ...review })));
});

test('a marked choice is told with its cost, the better move and the reason', () => {
  const game = fold(gameId, events, findRuleset);
  const [{ side }] = game.seats;
  const name = game.ruleset.sideName(game.scenario, side);
  const chances = { before: 0.6, chosen: 0.35, after: 0.1 };
  const words = { text: 'r1 charges b1', bestText: 'r1 shoots at b1', reason: 'It kills more often.' };
  const lines = reviewLines(game, {
    commands: [{ seq: 9, side, mark: 'blunder', cost: 0.25, ...chances, ...words }],
    sides: [{ side, luck: -0.25, cost: 0.25, inaccuracies: 0, mistakes: 0, blunders: 1 }],
    summary: '',
  });
  expect(lines.map((line) => line.trim())).toEqual(
    expect.arrayContaining([
      `${name}: luck -25 points, given up 25 points. 1 blunder, 0 mistakes, 0 inaccuracies.`,
      `seq 9, ${name}, blunder (25 points): r1 charges b1.`,
      'Better: r1 shoots at b1.',
      'It kills more often.',
      'seq 9, from 35% to 10%: r1 charges b1.',
    ]),
  );
});

test.concurrent.for([
  ['an unfinished game', text({ format: 1, gameId, events: events.slice(0, 4) }), 3, 'Only a finished game'],
  ['a cancelled game', text(golden('countdown-1/withdrawn')), 3, 'was cancelled'],
  ['an edited record', text({ ...golden(NAME), events: events.toSpliced(2, 1) }), 1, 'Not sound'],
  ['many records', `${text(golden(NAME))}\n`.repeat(2), 2, 'a record on each line'],
])('it says why it cannot review %s', async ([, input, code, why], { expect }) => {
  expect(await umpire(['review'], input)).toMatchObject({
    code,
    stdout: '',
    stderr: expect.stringContaining(why),
  });
});
