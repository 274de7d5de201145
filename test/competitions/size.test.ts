import { expect, test } from 'vitest';
import { withConsequences } from '../../src/competitions/consequences.ts';
import { MAX_SIZE } from '../../src/competitions/size.ts';
import { Event } from './event.ts';

function leagueOf(size: number) {
  const { state } = new Event({ format: 'league' }, ['Ann', 'Bob']);
  const [home, away] = state.entrants.keys();
  const add = (match) => ({ type: 'match-added', data: { by: 'organiser', match, home, away, round: null } });
  const matches = new Map(
    Array.from({ length: size }, (_, id) => [`${id}`, { id: `${id}`, home, away, round: null }]),
  );
  const decide = (...facts) => withConsequences({ ...state, matches }, facts, () => 'new');
  return { add, decide };
}

test('a competition takes its 50,000th match, and no more', () => {
  const { add, decide } = leagueOf(MAX_SIZE - 1);
  expect(decide(add('last'))).toEqual([add('last')]);
  expect(decide(add('last'), add('more'))).toMatchObject({
    code: 'too-many-matches',
    detail: expect.stringMatching(/The limit is 50,000 matches.*would make 50,001/),
  });
});

test('one that was stored with more can have a match replaced, but cannot grow', () => {
  const { add, decide } = leagueOf(MAX_SIZE + 10);
  const remove = { type: 'match-removed', data: { by: 'organiser', match: '0' } };
  expect(decide(remove, add('instead'))).toHaveLength(2);
  expect(decide(add('more'))).toMatchObject({ code: 'too-many-matches' });
});
