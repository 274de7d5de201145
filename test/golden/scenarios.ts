import { scenarioFile } from '../support/cases.ts';

const box = (left, near, right, far) => [
  { x: left, y: near },
  { x: right, y: near },
  { x: right, y: far },
  { x: left, y: far },
];

const man = (id, name, x, y, more = {}) => ({ id, name, at: { x, y }, ...more });

/** A table so small that every rule comes up within a few turns. */
export function crossroads(edition) {
  return {
    ruleset: 'countdown',
    name: 'Crossroads',
    table: { width: 16, depth: 12 },
    turns: 3,
    options: { edition },
    terrain: [
      { id: 'chapel', kind: 'solid', outline: box(7, 5, 9, 7) },
      { id: 'hedge', kind: 'light', outline: box(1, 8, 6, 8.5) },
      { id: 'sangar', kind: 'heavy', outline: box(11, 9, 13, 11) },
    ],
    objectives: [{ id: 'signpost', at: { x: 11, y: 6 }, points: 2 }],
    sides: [
      {
        id: 'british',
        name: 'British',
        zone: box(0, 0, 16, 3),
        soldiers: [
          man('b1', 'Evans', 3, 2, { weapon: 'mg' }),
          man('b2', 'Thapa', 8, 2, { traits: ['gurkha'] }),
          man('b3', 'O’Neill', 13, 2, { weapon: 'smg', traits: ['commando'] }),
        ],
      },
      {
        id: 'german',
        name: 'German',
        zone: box(0, 9, 16, 12),
        soldiers: [
          man('g1', 'Weber', 3, 10, { weapon: 'semi-auto' }),
          man('g2', 'Müller', 8, 10, { leeway: 1, points: 2 }),
          man('g3', 'Roth', 12, 10, { weapon: 'mg' }),
        ],
      },
    ],
  };
}

/** Hamlet Sweep, with the squad already in range of the bunker. */
export function hamletAssault() {
  return {
    ...scenarioFile('hamlet-sweep'),
    name: 'Hamlet Assault',
    squad: [{ id: 'alpha', profile: 'gun-team', square: 'D6' }],
  };
}

/** Two men, with help still in reserve, between two guns. */
export function ambush() {
  return {
    ruleset: 'grasshoppers',
    name: 'Ambush',
    profiles: [{ id: 'pair', men: 2, fireRate: 2, hitOn: 5, range: 3, defence: 1 }],
    squad: [{ id: 'point', profile: 'pair', square: 'D3' }],
    reserves: [{ id: 'relief', profile: 'pair' }],
    enemy: [
      { id: 'left', profile: 'pair', square: 'B5' },
      { id: 'right', profile: 'pair', square: 'F5' },
    ],
    contacts: { table: [{ upTo: 14, profile: 'pair' }] },
    objectives: [{ square: 'D3', points: 5 }],
    par: 1,
  };
}

export function houseRuledCrossroads() {
  const scenario = crossroads('revised');
  for (const { soldiers } of scenario.sides) soldiers[1].weapon = 'carbine';
  const weapons = [
    { id: 'carbine', range: 12.5, pins: 0, leeway: 1 },
    { id: 'mg', cards: 2, pins: '2D4+1', leeway: -6 },
  ];
  const houseRules = { jokers: 1, run: '2d4+1', failedRun: 'D3', charge: 'D8', pinsLifted: 1, holdingRange: 6, weapons };
  return { ...scenario, houseRules };
}

export function houseRuledAssault() {
  const houseRules = {
    ...{ jokers: 0, hand: 7, reinforceOn: 4, medicOn: 12, killPoints: 2, lossPoints: 1 },
    ...{ higherSavesFaces: true, acesSaved: true, cover: { open: 1, village: 4 }, mortar: { cards: 4, hitOn: 7 } },
  };
  return { ...hamletAssault(), houseRules };
}
