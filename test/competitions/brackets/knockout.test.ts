import { expect, test } from 'vitest';
import { drop } from '../../../src/competitions/entrants/entry.ts';
import { replay } from '../../../src/competitions/matches/matches.ts';
import { knockoutBracket } from '../../../src/competitions/brackets/knockout.ts';
import { Event, imported, numbered } from '../event.ts';

const knockout = (size: number) => new Event({ format: 'knockout' }, numbered(size));

test('the top seeds have the byes, and the best two can meet only in the final', () => {
  const event = knockout(6);
  expect(knockoutBracket(event.state).rounds.map(({ ties }) => ties.length)).toEqual([4, 2, 1]);
  expect(event.pair()).toEqual(['1', '4-5', '2', '3-6']);
  expect(event.settle().pair()).toEqual(['1-4', '2-3']);
  expect(event.settle().pair()).toEqual(['1-2']);
  expect(() => event.settle(() => 'away').pair()).toThrow('The knockout is over.');
  expect(event.column(({ rank }) => rank)).toEqual({ 2: 1, 1: 2, 3: 3, 4: 3, 5: 5, 6: 5 });
});

test('a draw holds up the next round until its replay has a winner', () => {
  const event = knockout(4);
  event.pair();
  event.settle((table) => (table === 1 ? 'draw' : 'home'));
  expect(() => event.pair()).toThrow('round-unfinished');
  const [drawn] = event.round();
  event.apply(replay(event.state, 'organiser', drawn, 'game'));
  expect(replay(event.state, 'organiser', drawn, 'game')).toMatchObject({ code: 'wrong-status' });
  expect(() => event.pair()).toThrow('round-unfinished');
  expect(event.settle().pair()).toEqual(['4-2']);
});

test('a double forfeit or a winner who drops gives the next opponent a bye', () => {
  const event = knockout(8);
  event.pair();
  event
    .settle((table) => (table === 1 ? 'both-forfeit' : 'home'))
    .apply(drop('organiser', event.entrant('3')));
  expect(event.pair()).toEqual(['4', '2']);
  expect(event.pair()).toEqual(['4-2']);
});

test('nobody can enter a published bracket', () => {
  const event = knockout(3);
  event.pair();
  expect(() => event.enter('late')).toThrow('entry-closed');
});

test('a bracket carries on from an imported round, replays included', () => {
  expect(imported({ format: 'knockout' }, '1,A,B,1-1', '1,C,D,0-1', '1,B,A,2-0').pair()).toEqual(['B-D']);
});

test('a match for third place orders the losers, and adds no round', () => {
  const event = imported({ format: 'knockout' }, '1,A,B,1-0', '1,C,D,1-0', '2,B,D,0-9', '2,A,C,1-0');
  expect(event.column(({ rank }) => rank)).toEqual({ A: 1, C: 2, D: 3, B: 4 });
  expect(() => event.pair()).toThrow('The knockout is over.');
});
