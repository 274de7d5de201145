import { distance, pointText, within, type Point } from '../geometry/point.ts';
import { isInside, isWithin } from '../geometry/polygon.ts';
import type { Field, Piece } from './field.ts';
import type { TerrainKind } from './scenario.ts';

/** In inches, how near a place must be to a landmark to be named after it. */
const NEAR = 2;

const KINDS: Record<TerrainKind, string> = {
  light: 'light cover',
  heavy: 'heavy cover',
  solid: 'obstacle',
  water: 'water',
};

/** An id in words, less any number: "north-hedge-2" is "north hedge". Undefined for one such as "t1". */
function wordsIn(id: string): string | undefined {
  const words = id.replace(/[-_\d]+/g, ' ').trim();
  return words.length > 2 ? words : undefined;
}

function nameOf({ id, kind }: Piece): string {
  return `the ${wordsIn(id) ?? KINDS[kind]}`;
}

interface Landmark {
  readonly name: string;
  readonly isInside: boolean;
}

function landmarkAt({ terrain, objectives }: Field, point: Point): Landmark | undefined {
  const around = terrain.find((piece) => isInside(piece, point));
  if (around) return { name: nameOf(around), isInside: true };
  const objective = objectives.find(({ at }) => within(distance(at, point), NEAR));
  if (objective) return { name: `the ${wordsIn(objective.id) ?? 'objective'}`, isInside: false };
  const beside = terrain.find((piece) => isWithin(piece, point, NEAR));
  return beside && { name: nameOf(beside), isInside: false };
}

/** Where a soldier stands: "in the orchard", "by the barn", or in open ground "at (3, 4)". */
export function placeText(field: Field, point: Point): string {
  const landmark = landmarkAt(field, point);
  if (!landmark) return `at ${pointText(point)}`;
  return `${landmark.isInside ? 'in' : 'by'} ${landmark.name}`;
}

/** What a soldier makes for: "the barn", or in open ground "(3, 4)". */
export function goalText(field: Field, point: Point): string {
  return landmarkAt(field, point)?.name ?? pointText(point);
}

/** Where a move ends: "into the orchard", "within the orchard", "up to the barn" or "to (3, 4)". */
export function arrivalText(field: Field, from: Point, to: Point): string {
  const [start, end] = [landmarkAt(field, from), landmarkAt(field, to)];
  if (!end) return `to ${pointText(to)}`;
  const stays = start?.name === end.name && start.isInside === end.isInside;
  if (end.isInside) return `${stays ? 'within' : 'into'} ${end.name}`;
  return `${stays ? 'along' : 'up to'} ${end.name}`;
}
