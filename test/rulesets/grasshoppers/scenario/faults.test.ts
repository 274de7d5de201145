import { expect, test } from 'vitest';
import { grasshoppers } from '../../../../src/rulesets/grasshoppers/index.ts';
import { parse } from '../../../../src/validation/faults.ts';
import { scenarioFile } from '../../../support/cases.ts';
import { largest } from '../generated.ts';
import { BUILT_IN } from '../given.ts';

function faultsAfter(edit, scenario = scenarioFile('hamlet-sweep')) {
  edit(scenario);
  const parsed = parse(grasshoppers.schemas.scenario, scenario);
  return parsed.faults ?? grasshoppers.faults(parsed.value);
}

test.each(BUILT_IN)('%s has no faults, and is stored as written', (id) => {
  expect(grasshoppers.schemas.scenario.parse(scenarioFile(id))).toEqual(scenarioFile(id));
  expect(grasshoppers.faults(scenarioFile(id))).toEqual([]);
});

test('a scenario at every limit has no faults', () => {
  expect(grasshoppers.faults(largest())).toEqual([]);
});

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test.each([
  ['/squad/0/profile', 'no profile called "constructor"', (s) => (s.squad[0].profile = 'constructor')],
  ['/reserves/1/profile', 'no profile', (s) => (s.reserves[1].profile = 'tank')],
  ['/enemy/0/profile', 'no profile', (s) => (s.enemy[0].profile = 'tank')],
  ['/contacts/table/2/profile', 'no profile', (s) => (s.contacts.table[2].profile = 'tank')],
  ['/profiles/6/id', 'repeats', (s) => s.profiles.push(s.profiles[0])],
  ['/enemy/0/id', 'repeats', (s) => (s.enemy[0].id = 'gun')],
  ['/reserves/0/id', 'kept for contacts', (s) => (s.reserves[0].id = 'contact-12')],
  ['/squad/0/square', 'from A1 to H8', (s) => (s.squad[0].square = 'I1')],
  ['/squad/0/square', 'river', (s) => (s.squad[0].square = 'a5')],
  ['/enemy/0/square', 'taken by "alpha"', (s) => (s.enemy[0].square = 'D1')],
  ['/objectives/0/square', 'river', (s) => (s.objectives[0].square = 'B5')],
  ['/objectives/1/square', 'already an objective', (s) => (s.objectives[1].square = 'D6')],
  ['/objectives/0/points', '-1000 to 1000', (s) => (s.objectives[0].points = 1001)],
  ['/terrain/1/squares/3', 'C2 is already grass', (s) => s.terrain[1].squares.push('c2')],
  ['/contacts/table', 'from 14 up', (s) => s.contacts.table.pop()],
  ['/contacts/table', 'from 2 up', (s) => (s.contacts.table = [])],
  ['/squad', 'at least one', (s) => (s.squad = [])],
  ['/profiles/0/men', 'at least 1', (s) => (s.profiles[0].men = 0)],
  ['/profiles/0/fireRate', 'at least 1', (s) => (s.profiles[0].fireRate = 0)],
  ['/profiles/0/range', 'at least 1', (s) => (s.profiles[0].range = 0)],
  ['/profiles/0/defence', 'at least 0', (s) => (s.profiles[0].defence = -1)],
  ['/profiles/0/hitOn', '2 to 10', (s) => (s.profiles[0].hitOn = 11)],
  ['/profiles/0/hitOn', '2 to 10', (s) => (s.profiles[0].hitOn = 1)],
  ['/fireMissions', 'at least 0', (s) => (s.fireMissions = -1)],
  ['/contacts/atStart', 'at least 0', (s) => (s.contacts.atStart = -1)],
  ['/profiles/0/men', 'limit is 50 men', (s) => (s.profiles[0].men = 51)],
  ['/profiles/0/fireRate', 'limit is 24 for fireRate', (s) => (s.profiles[0].fireRate = 25)],
  ['/profiles/0/defence', 'limit is 24 for defence', (s) => (s.profiles[0].defence = 25)],
  ['/contacts/atStart', 'limit is 20', (s) => (s.contacts.atStart = 21)],
  [
    '/reserves',
    'limit is 64 units',
    (s) => (s.reserves = many(64, (n) => ({ id: `r${n}`, profile: 'sniper' }))),
  ],
  [
    '/profiles',
    'limit is 200',
    (s) => s.profiles.push(...many(195, (n) => ({ ...s.profiles[0], id: `p${n}` }))),
  ],
])('%s is at fault: %s', (pointer, words, edit) => {
  expect(faultsAfter(edit)).toEqual([{ pointer, detail: expect.stringContaining(words) }]);
});

test('a volley that a deck could not deal is a fault, counting the boost, the cover and digging in', () => {
  const details = (edit) => faultsAfter(edit, largest()).map(({ detail }) => detail);
  expect(details((s) => (s.profiles[3].fireRate = 25))).toContainEqual(
    expect.stringContaining('27 fire cards and 28 defence cards'),
  );
  expect(details((s) => ((s.profiles[3].fireRate = 25), (s.terrain = [])))).toEqual([
    expect.stringContaining('limit'),
  ]);
});

test('every fault is reported at once', () => {
  const faults = faultsAfter((s) => {
    s.profiles[1].hitOn = 0;
    s.squad[0] = { id: 'contact-1', profile: 'tank', square: 'A5' };
    s.contacts.table.pop();
  });
  expect(faults.map(({ pointer }) => pointer)).toEqual([
    '/profiles/1/hitOn',
    '/squad/0/id',
    '/squad/0/profile',
    '/squad/0/square',
    '/contacts/table',
  ]);
});
