import { overLimit, repeatedIds } from '../../../engine/game/scenario.ts';
import { fault, type Fault, type Path } from '../../../validation/faults.ts';
import { BASE, distance, lessThan, rounded, type Point } from '../geometry/point.ts';
import { isInside, polygonOf, type Polygon } from '../geometry/polygon.ts';
import { isOnTable } from './field.ts';
import { rulesOf } from './house-rules.ts';
import { faultInOutline, haveSeam } from './outline-faults.ts';
import type { Scenario } from './scenario.ts';

interface Solid {
  readonly id: string;
  readonly path: Path;
  readonly polygon: Polygon;
}

const LIMITS = {
  soldiers: 100,
  pieces: 200,
  corners: 2000,
  inches: 240,
  turns: 50,
  objectives: 200,
  traits: 10,
};

export function faults(scenario: Scenario): Fault[] {
  const { table, turns, sides, terrain = [], objectives = [] } = scenario;
  const bounds = [
    ...overLimit(['table', 'width'], table.width, LIMITS.inches, 'inches a side'),
    ...overLimit(['table', 'depth'], table.depth, LIMITS.inches, 'inches a side'),
    ...overLimit(['turns'], turns, LIMITS.turns, 'turns'),
    ...(sides.length === 2 ? [] : [fault(['sides'], `needs exactly 2 sides, and has ${sides.length}`)]),
  ];
  // Measuring is quadratic, so nothing is measured in a scenario that is too large.
  const tooLarge = sizeFaults(scenario);
  if (tooLarge.length > 0) return [...bounds, ...tooLarge];

  const solids = terrain.flatMap(({ id, kind, outline }, index) =>
    kind === 'solid' && !faultInOutline(outline)
      ? [{ id, path: ['terrain', index, 'outline'], polygon: polygonOf(outline) }]
      : [],
  );
  return [
    ...bounds,
    ...repeatedIn(terrain, 'terrain'),
    ...terrain.flatMap(({ outline }, index) =>
      outlineFaults(scenario, ['terrain', index, 'outline'], outline),
    ),
    ...seamFaults(solids),
    ...repeatedIn(objectives, 'objectives'),
    ...objectives.flatMap(({ at }, index) => offTable(scenario, ['objectives', index, 'at'], rounded(at))),
    ...repeatedIn(sides, 'sides'),
    ...sides.flatMap(({ zone, soldiers }, index) => [
      ...outlineFaults(scenario, ['sides', index, 'zone'], zone),
      ...(soldiers.length > 0 ? [] : [fault(['sides', index, 'soldiers'], 'needs at least 1 soldier')]),
    ]),
    ...soldierFaults(scenario, solids),
    ...weaponFaults(scenario),
  ];
}

export function uploadFaults({ sides }: Scenario): Fault[] {
  return sides.flatMap(({ soldiers }, side) =>
    soldiers.flatMap(({ traits = [] }, index) =>
      overLimit(
        ['sides', side, 'soldiers', index, 'traits'],
        traits.length,
        LIMITS.traits,
        'traits a soldier',
      ),
    ),
  );
}

function total(lists: readonly (readonly unknown[])[]): number {
  return lists.reduce((sum, list) => sum + list.length, 0);
}

function sizeFaults({ sides, terrain = [], objectives = [] }: Scenario): Fault[] {
  const forces = sides.flatMap(({ soldiers }, index) =>
    overLimit(['sides', index, 'soldiers'], soldiers.length, LIMITS.soldiers, 'soldiers a side'),
  );
  const soldiers = total(sides.map((side) => side.soldiers));
  return [
    ...overLimit(['terrain'], terrain.length, LIMITS.pieces, 'terrain pieces'),
    ...overLimit(['terrain'], total(terrain.map(({ outline }) => outline)), LIMITS.corners, 'corners in all'),
    ...overLimit(['objectives'], objectives.length, LIMITS.objectives, 'objectives'),
    ...overLimit(['sides'], total(sides.map(({ zone }) => zone)), LIMITS.corners, 'corners in all zones'),
    ...(forces.length > 0 ? forces : overLimit(['sides'], soldiers, 2 * LIMITS.soldiers, 'soldiers in all')),
  ];
}

function repeatedIn(pieces: readonly { id: string }[], list: string): Fault[] {
  return repeatedIds(pieces.map(({ id }, index) => ({ id, path: [list, index, 'id'] })));
}

function offTable({ table }: Scenario, path: Path, point: Point): Fault[] {
  return isOnTable(table, point)
    ? []
    : [fault(path, `is off the table, which is ${table.width}" by ${table.depth}"`)];
}

function outlineFaults(scenario: Scenario, path: Path, corners: Point[]): Fault[] {
  const flaw = faultInOutline(corners);
  return [
    ...(flaw ? [fault(path, flaw)] : []),
    ...corners.flatMap((corner, index) => offTable(scenario, [...path, index], corner)),
  ];
}

/** C2: solid pieces may overlap, but not merely share a length of edge. */
function seamFaults(solids: readonly Solid[]): Fault[] {
  return solids.flatMap(({ path, polygon }, index) => {
    const other = solids.slice(0, index).find((earlier) => haveSeam(earlier.polygon, polygon));
    if (!other) return [];
    return [
      fault(
        path,
        `shares a length of edge with "${other.id}", so shots would pass between them: overlap or join them (C2)`,
      ),
    ];
  });
}

function weaponFaults(scenario: Scenario): Fault[] {
  const { weapons } = rulesOf(scenario);
  const known = [...weapons.keys()].map((id) => JSON.stringify(id)).join(', ');
  const detail = `must be one of ${known}, or a new weapon that is listed in houseRules.weapons`;
  const listed = scenario.houseRules?.weapons ?? [];
  return [
    ...repeatedIds(listed.map(({ id }, index) => ({ id, path: ['houseRules', 'weapons', index, 'id'] }))),
    ...scenario.sides.flatMap(({ soldiers }, side) =>
      soldiers.flatMap(({ weapon }, index) =>
        weapon === undefined || weapons.has(weapon)
          ? []
          : [fault(['sides', side, 'soldiers', index, 'weapon'], detail)],
      ),
    ),
  ];
}

function soldierFaults(scenario: Scenario, solids: readonly Solid[]): Fault[] {
  const soldiers = scenario.sides.flatMap((side, sideIndex) =>
    side.soldiers.map(({ id, at }, index) => ({
      id,
      at: rounded(at),
      path: ['sides', sideIndex, 'soldiers', index],
    })),
  );
  return [
    ...repeatedIds(soldiers.map(({ id, path }) => ({ id, path: [...path, 'id'] }))),
    ...soldiers.flatMap(({ at, path }, index) => {
      const where = [...path, 'at'];
      const solid = solids.find(({ polygon }) => isInside(polygon, at));
      const other = soldiers.slice(0, index).find((earlier) => lessThan(distance(earlier.at, at), BASE));
      return [
        ...offTable(scenario, where, at),
        ...(solid ? [fault(where, `is inside the solid terrain "${solid.id}"`)] : []),
        ...(other
          ? [fault(where, `overlaps the soldier "${other.id}": centres must be at least 1" apart`)]
          : []),
      ];
    }),
  ];
}
