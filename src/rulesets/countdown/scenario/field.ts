import { memoize } from '../../../memoize.ts';
import type { Line } from '../geometry/line.ts';
import { rounded, within, type Point } from '../geometry/point.ts';
import { crosses, isInside, polygonOf, type Polygon } from '../geometry/polygon.ts';
import { muster, type Soldier } from '../soldier.ts';
import { rulesOf, type Rules } from './house-rules.ts';
import type { Edition, Objective, Scenario, TerrainKind } from './scenario.ts';

export interface Piece extends Polygon {
  readonly id: string;
  readonly kind: TerrainKind;
}

interface Side {
  readonly id: string;
  readonly name: string;
  readonly zone: Polygon;
}

/** All that never changes in a game: the scenario, with its defaults applied and its terrain ready to measure. */
export interface Field {
  readonly width: number;
  readonly depth: number;
  readonly turns: number;
  readonly edition: Edition;
  readonly rally: boolean;
  readonly rules: Rules;
  readonly terrain: readonly Piece[];
  readonly solids: readonly Piece[];
  readonly cover: readonly Piece[];
  readonly objectives: readonly Objective[];
  readonly sides: readonly Side[];
  /** The soldiers as the scenario sets them out, and the place of each id among them. */
  readonly roster: readonly Soldier[];
  readonly places: ReadonlyMap<string, number>;
}

export const fieldOf = memoize(prepare);

function prepare(scenario: Scenario): Field {
  const edition = scenario.options?.edition ?? 'original';
  const terrain = (scenario.terrain ?? []).map(({ id, kind, outline }) => ({
    id,
    kind,
    ...polygonOf(outline),
  }));
  const roster = muster(scenario);
  return {
    width: scenario.table.width,
    depth: scenario.table.depth,
    turns: scenario.turns,
    edition,
    rally: scenario.options?.rally ?? edition === 'revised',
    rules: rulesOf(scenario),
    terrain,
    solids: terrain.filter(({ kind }) => kind === 'solid'),
    cover: terrain.filter(({ kind }) => kind === 'light' || kind === 'heavy'),
    objectives: (scenario.objectives ?? []).map((objective) => ({ ...objective, at: rounded(objective.at) })),
    sides: scenario.sides.map(({ id, name, zone }) => ({ id, name, zone: polygonOf(zone) })),
    roster,
    places: new Map(roster.map(({ id }, index) => [id, index])),
  };
}

function sideWhere(field: Field, matches: (side: Side) => boolean): Side {
  const side = field.sides.find(matches);
  if (!side) throw new Error('The scenario has no such side.');
  return side;
}

export function sideOf(field: Field, id: string): Side {
  return sideWhere(field, (side) => side.id === id);
}

export function firstSide(field: Field): string {
  return sideWhere(field, () => true).id;
}

export function enemyOf(field: Field, id: string): string {
  return sideWhere(field, (side) => side.id !== id).id;
}

export function isOnTable({ width, depth }: Scenario['table'], { x, y }: Point): boolean {
  return within(0, x) && within(x, width) && within(0, y) && within(y, depth);
}

export function solidAt(field: Field, point: Point): Piece | undefined {
  return field.solids.find((piece) => isInside(piece, point));
}

export function solidAcross(field: Field, line: Line): Piece | undefined {
  return field.solids.find((piece) => crosses(line, piece));
}

export function canStandAt(field: Field, point: Point): boolean {
  return isOnTable(field, point) && !solidAt(field, point);
}
