import { memoize } from '../../../memoize.ts';
import { nearPoint } from '../geometry/box.ts';
import { distance, rounded, type Point } from '../geometry/point.ts';
import { isInside, isWithin } from '../geometry/polygon.ts';
import { canStandAt, type Field, type Piece } from '../scenario/field.ts';

/** The best place to stand in one square of a coarse grid. A bot runs from post to post. */
export interface Post extends Point {
  readonly square: number;
}

interface Grid {
  readonly spacing: number;
  readonly columns: number;
  readonly rows: number;
  /** By square, row after row. A square of solid terrain has none. */
  readonly posts: readonly (Post | undefined)[];
}

const FINEST = 2;
const MOST_SQUARES = 900;

/** The places tried in a square, as parts of its width from the centre. */
const NUDGES = [0, -0.3, 0.3].flatMap((x) => [0, -0.3, 0.3].map((y) => ({ x, y })));

export const gridOf = memoize((field: Field): Grid => {
  const spacing = Math.max(FINEST, Math.sqrt((field.width * field.depth) / MOST_SQUARES));
  const [columns, rows] = [Math.ceil(field.width / spacing), Math.ceil(field.depth / spacing)];
  const posts = Array.from({ length: columns * rows }, (_, square) => {
    const x = Math.min(((square % columns) + 0.5) * spacing, field.width);
    const y = Math.min((Math.floor(square / columns) + 0.5) * spacing, field.depth);
    const best = bestPlace(field, { x, y }, spacing);
    return best && { x: best.x, y: best.y, square };
  });
  return { spacing, columns, rows, posts };
});

/** Higher is better. A place where his base would overhang a wall is legal, but comes last. */
function shelterIn(pieces: readonly Piece[], place: Point): number {
  if (pieces.some((piece) => piece.kind === 'solid' && isWithin(piece, place, 0.4))) return -1;
  const degrees = pieces.map((piece) => {
    if (piece.kind === 'solid') return 0;
    if (isInside(piece, place)) return piece.kind === 'heavy' ? 3 : 2;
    return isWithin(piece, place, 1) ? 1 : 0;
  });
  return Math.max(0, ...degrees);
}

function bestPlace(field: Field, centre: Point, spacing: number): Point | undefined {
  // Otherwise no post might be near enough to an objective to hold it.
  const isCoarse = spacing > Math.min(FINEST, field.rules.holdingRange);
  const objective = field.objectives.find(({ at }) => isCoarse && distance(at, centre) < spacing * 0.71);
  if (objective && canStandAt(field, objective.at)) return objective.at;

  const near = field.terrain.filter(({ kind, box }) => kind !== 'water' && nearPoint(box, centre, spacing));
  let best: { place: Point; shelter: number } | undefined;
  for (const { x, y } of NUDGES) {
    const place = rounded({ x: centre.x + x * spacing, y: centre.y + y * spacing });
    const shelter = shelterIn(near, place);
    if ((!best || shelter > best.shelter) && canStandAt(field, place)) best = { place, shelter };
    if (best && near.length === 0) break;
  }
  return best?.place;
}

/** The row or column, of `count`, that is nearest to a measure in squares. */
function stripOf(squares: number, count: number): number {
  return Math.max(Math.min(Math.floor(squares), count - 1), 0);
}

export function postAt({ spacing, columns, rows, posts }: Grid, { x, y }: Point): Post | undefined {
  return posts[stripOf(y / spacing, rows) * columns + stripOf(x / spacing, columns)];
}

export function isPost(place: Point): place is Post {
  return 'square' in place;
}

/** The post that is exactly at a place, or else the place. What is remembered of a post serves every game. */
export function asPost(grid: Grid, place: Point): Point {
  const post = postAt(grid, place);
  return post?.x === place.x && post.y === place.y ? post : place;
}

export function postsWithin({ spacing, columns, rows, posts }: Grid, centre: Point, reach: number): Post[] {
  const first = (inches: number): number => Math.max(Math.floor((inches - reach) / spacing), 0);
  const last = (inches: number, count: number): number =>
    Math.min(Math.floor((inches + reach) / spacing), count - 1);
  const found: Post[] = [];
  for (let row = first(centre.y); row <= last(centre.y, rows); row++) {
    for (let column = first(centre.x); column <= last(centre.x, columns); column++) {
      const post = posts[row * columns + column];
      if (post && distance(post, centre) <= reach) found.push(post);
    }
  }
  return found;
}
