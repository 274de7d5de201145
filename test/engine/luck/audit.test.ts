import { expect, test } from 'vitest';
import { RecordVerifier } from '../../../src/app/competitions/verify.ts';
import { fold } from '../../../src/engine/game/game.ts';
import { successesIn } from '../../../src/engine/luck/report.ts';
import { TrialLog } from '../../../src/engine/luck/trial-log.ts';
import { findRuleset } from '../../../src/rulesets/index.ts';
import { GOLDEN, golden } from '../../golden/records.ts';
import { DUEL } from '../../support/games.ts';
import { running } from '../verify/forge.ts';
import { honest, seededGame } from './games.ts';

function findingsOn(...records) {
  const verifier = new RecordVerifier({});
  for (const record of records) verifier.verify(JSON.stringify(record));
  return verifier.luck.findings();
}

const trialsOf = ({ gameId, events }) =>
  new TrialLog(fold(gameId, events.slice(0, 1), findRuleset)).add(events).trials;
const totalTrials = ({ players }) => players.reduce((sum, { trials }) => sum + trials, 0);

test('a record that is given twice counts once', () => {
  const record = golden('countdown-1/original');
  expect(totalTrials(findingsOn(record))).toBe(successesIn(trialsOf(record)).trials);
  expect(findingsOn(record, record)).toEqual(findingsOn(record));
});

test('a record counts only if it is sound, ended and seeded', () => {
  const reported = GOLDEN.map(golden).filter(({ events }) => events[0].data.chance === 'reported');
  const edited = golden('countdown-1/original');
  edited.events.at(-1).data.seed = '0'.repeat(64);
  expect(reported).not.toEqual([]);
  expect(findingsOn(...reported, edited, running('countdown-1/original'))).toMatchObject({
    games: 0,
    players: [],
  });
});

test('a fork counts only the cards that it dealt itself', () => {
  const fork = golden('countdown-1/fork');
  const { seq: forkedAt } = fork.events.find(({ type }) => type === 'forked');
  const all = trialsOf(fork);
  const own = successesIn(all.filter(({ seq }) => seq > forkedAt)).trials;
  expect(own).toBeLessThan(successesIn(all).trials);
  expect(findingsOn(fork).games).toBe(1);
  expect(totalTrials(findingsOn(fork))).toBe(own);
});

test('a player in both seats has one game, with the trials of both sides', () => {
  const { record } = seededGame(DUEL, 'alone', [
    ['ann', honest],
    ['ann', honest],
  ]);
  expect(findingsOn(record).players).toMatchObject([
    { playerId: 'ann', games: 1, trials: successesIn(trialsOf(record)).trials, opponents: { trials: 0 } },
  ]);
});
