import { memoize } from '../../../memoize.ts';
import { nearPoint } from '../geometry/box.ts';
import { lineBetween } from '../geometry/line.ts';
import { distance, type Point } from '../geometry/point.ts';
import { crosses } from '../geometry/polygon.ts';
import { solidAcross, type Field } from '../scenario/field.ts';
import { gridOf, postAt, postsWithin, type Post } from './posts.ts';

/** By square: the neighbouring posts that no solid terrain cuts off. */
const linksOf = memoize((field: Field): Post[][] => {
  const grid = gridOf(field);
  const reach = grid.spacing * 1.8;
  return grid.posts.map((post) => {
    if (!post) return [];
    const solids = field.solids.filter(({ box }) => nearPoint(box, post, reach));
    return postsWithin(grid, post, reach).filter(
      (other) => other !== post && !solids.some((solid) => crosses(lineBetween(post, other), solid)),
    );
  });
});

/** For a goal, by square: the inches on foot to it. */
const marchesOf = memoize((field: Field) =>
  memoize((goal: Point): Float32Array => {
    const grid = gridOf(field);
    const links = linksOf(field);
    const inches = new Float32Array(grid.posts.length).fill(Infinity);
    const queue = postsWithin(grid, goal, Math.max(field.rules.holdingRange, grid.spacing));
    for (const post of queue) inches[post.square] = distance(post, goal);

    // The queue grows as it is read. A gain of under half an inch is not worth passing on.
    for (const post of queue) {
      for (const next of links[post.square] ?? []) {
        const via = (inches[post.square] ?? Infinity) + distance(post, next);
        if (!(via < (inches[next.square] ?? Infinity) - 0.5)) continue;
        inches[next.square] = via;
        queue.push(next);
      }
    }
    return inches;
  }),
);

/** Roughly how far it is from any point to `goal`, going round solid terrain. */
export function marchTo(field: Field, goal: Point): (from: Point) => number {
  const grid = gridOf(field);
  const inches = marchesOf(field)(goal);
  return (from) => {
    const post = postAt(grid, from);
    const onFoot = (post && inches[post.square]) ?? Infinity;
    const straight = distance(from, goal);
    return onFoot === Infinity ? 2 * straight : Math.max(straight, onFoot - grid.spacing / 2);
  };
}

export function isClear(field: Field, from: Point, to: Point): boolean {
  return !solidAcross(field, lineBetween(from, to));
}
