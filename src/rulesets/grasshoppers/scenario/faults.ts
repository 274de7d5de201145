import { overLimit, repeatedIds } from '../../../engine/game/scenario.ts';
import { fault, type Fault, type Path } from '../../../validation/faults.ts';
import { CONTACT_ID } from '../rules/contact.ts';
import { BEST_BOOST } from '../rules/hand.ts';
import { ACE } from '../rules/saves.ts';
import type { Square } from './grid.ts';
import { rulesOf } from './house-rules.ts';
import { groundIn, type Profile, type Scenario } from './scenario.ts';
import { terrainAt, type Ground } from './terrain.ts';

export const LIMITS = {
  units: 64,
  men: 50,
  fireRate: 24,
  defence: 24,
  atStart: 20,
  points: 1000,
  entries: 200,
};

/** Each entry of a list, with the path to it. */
function located<Entry>(path: Path, entries: readonly Entry[] = []): (Entry & { path: Path })[] {
  return entries.map((entry, index) => ({ ...entry, path: [...path, index] }));
}

function under(path: Path, value: number, least: number): Fault[] {
  return value < least ? [fault(path, `must be at least ${least}`)] : [];
}

function outside(path: Path, value: number, least: number, most: number): Fault[] {
  return value < least || value > most ? [fault(path, `must be from ${least} to ${most}`)] : [];
}

export function faults(scenario: Scenario): Fault[] {
  const ground = groundIn(scenario);
  return [
    ...terrainFaults(scenario),
    ...profileFaults(scenario),
    ...unitFaults(scenario, ground),
    ...contactFaults(scenario),
    ...volleyFaults(scenario, ground),
    ...under(['fireMissions'], scenario.fireMissions ?? 0, 0),
    ...objectiveFaults(scenario, ground),
  ];
}

/** A fault for each claim on a square that an earlier one has. */
function repeatedSquares(claims: readonly { square: Square; path: Path; is: string }[]): Fault[] {
  const first = new Map<Square, string>();
  return claims.flatMap(({ square, path, is }) => {
    const earlier = first.get(square);
    if (earlier === undefined) first.set(square, is);
    return earlier === undefined ? [] : [fault(path, `${square} is already ${earlier}`)];
  });
}

/** G1, G2: a square holds one piece of a kind, and a river holds none. */
function placingFaults(
  ground: Ground,
  pieces: readonly { square: Square; path: Path; is: string }[],
): Fault[] {
  const claims = pieces.map((piece) => ({ ...piece, path: [...piece.path, 'square'] }));
  const drowned = claims.filter(({ square }) => !terrainAt(ground, square).passable);
  return [
    ...drowned.map(({ square, path }) => fault(path, `${square} is river, which cannot be entered`)),
    ...repeatedSquares(claims),
  ];
}

function terrainFaults({ terrain = [] }: Scenario): Fault[] {
  const claims = located(['terrain'], terrain).flatMap(({ kind, squares, path }) =>
    squares.map((square, index) => ({ square, path: [...path, 'squares', index], is: kind })),
  );
  return [
    ...overLimit(['terrain'], terrain.length, LIMITS.entries, 'terrain entries'),
    ...repeatedSquares(claims),
  ];
}

function profileFaults(scenario: Scenario): Fault[] {
  const profiles = located(['profiles'], scenario.profiles);
  return [
    ...overLimit(['profiles'], profiles.length, LIMITS.entries, 'profiles'),
    ...repeatedIds(profiles.map(({ id, path }) => ({ id, path: [...path, 'id'] }))),
    ...profiles.flatMap(({ men, fireRate, hitOn, range, defence, path }) => [
      ...under([...path, 'men'], men, 1),
      ...overLimit([...path, 'men'], men, LIMITS.men, 'men a unit'),
      ...under([...path, 'fireRate'], fireRate, 1),
      ...overLimit([...path, 'fireRate'], fireRate, LIMITS.fireRate, 'for fireRate'),
      ...outside([...path, 'hitOn'], hitOn, 2, 10),
      ...under([...path, 'range'], range, 1),
      ...under([...path, 'defence'], defence, 0),
      ...overLimit([...path, 'defence'], defence, LIMITS.defence, 'for defence'),
    ]),
  ];
}

function unknownProfiles(scenario: Scenario, users: readonly { profile: string; path: Path }[]): Fault[] {
  const known = new Set(scenario.profiles.map(({ id }) => id));
  return users
    .filter(({ profile }) => !known.has(profile))
    .map(({ profile, path }) => fault([...path, 'profile'], `there is no profile called "${profile}"`));
}

function unitFaults(scenario: Scenario, ground: Ground): Fault[] {
  const squad = located(['squad'], scenario.squad);
  const enemy = located(['enemy'], scenario.enemy);
  const units = [...squad, ...located(['reserves'], scenario.reserves), ...enemy];
  const ids = units.map(({ id, path }) => ({ id, path: [...path, 'id'] }));
  const listThatOverflows = units[LIMITS.units]?.path.slice(0, 1) ?? [];
  return [
    ...(squad.length === 0 ? [fault(['squad'], 'must have at least one unit on the table')] : []),
    ...overLimit(
      listThatOverflows,
      units.length,
      LIMITS.units,
      'units in squad, reserves and enemy together',
    ),
    ...repeatedIds(ids),
    ...ids
      .filter(({ id }) => CONTACT_ID.test(id))
      .map(({ id, path }) =>
        fault(path, `"${id}" is kept for contacts, which are named contact-1 and so on`),
      ),
    ...unknownProfiles(scenario, units),
    ...placingFaults(
      ground,
      [...squad, ...enemy].map((unit) => ({ ...unit, is: `taken by "${unit.id}"` })),
    ),
  ];
}

function contactFaults(scenario: Scenario): Fault[] {
  const { atStart = 0, table } = scenario.contacts;
  const path = ['contacts', 'table'];
  const reach = table.reduce((most, { upTo }) => Math.max(most, upTo), 1);
  const gap = `has no row for cards from ${reach + 1} up: one row's upTo must reach ${ACE}, an ace`;
  return [
    ...under(['contacts', 'atStart'], atStart, 0),
    ...overLimit(['contacts', 'atStart'], atStart, LIMITS.atStart, 'contacts for atStart'),
    ...overLimit(path, table.length, LIMITS.entries, 'rows'),
    ...(reach < ACE ? [fault(path, gap)] : []),
    ...unknownProfiles(scenario, located(path, table)),
  ];
}

/** G5: one deck must deal the heaviest volley, boosted, at the best defence, in the best cover and dug in. */
function volleyFaults(scenario: Scenario, ground: Ground): Fault[] {
  const { fullDeck, mortar } = rulesOf(scenario);
  const fireCardsOf = ({ fireRate }: Profile): number => fireRate + BEST_BOOST;
  const shelter = Math.max(...ground.map(({ cover }) => cover)) + 1;
  const defenceCardsOf = ({ defence }: Profile): number => defence + shelter;
  const mostFire = scenario.profiles
    .map(fireCardsOf)
    .reduce((a, b) => Math.max(a, b), Math.max(mortar.cards, mortar.nearCards));
  const mostDefence = scenario.profiles.map(defenceCardsOf).reduce((a, b) => Math.max(a, b), 0);
  if (mostFire + mostDefence <= fullDeck.length) return [];

  const detail =
    `a volley could need ${mostFire} fire cards and ${mostDefence} defence cards, counting a boost, ` +
    `cover and digging in, and a deck has ${fullDeck.length}`;
  const index =
    mostFire >= mostDefence
      ? scenario.profiles.findIndex((profile) => fireCardsOf(profile) === mostFire)
      : scenario.profiles.findIndex((profile) => defenceCardsOf(profile) === mostDefence);
  return [fault(['profiles', index, mostFire >= mostDefence ? 'fireRate' : 'defence'], detail)];
}

function objectiveFaults(scenario: Scenario, ground: Ground): Fault[] {
  const objectives = located(['objectives'], scenario.objectives);
  return [
    ...objectives.flatMap(({ points, path }) =>
      outside([...path, 'points'], points, -LIMITS.points, LIMITS.points),
    ),
    ...placingFaults(
      ground,
      objectives.map((objective) => ({ ...objective, is: 'an objective' })),
    ),
  ];
}
