import { memoize } from '../../../memoize.ts';
import type { Point } from '../geometry/point.ts';
import { knownCover, terrainCover, type Cover } from '../rules/sight.ts';
import type { Field } from '../scenario/field.ts';
import { asPost, gridOf, isPost } from './posts.ts';

/** A cover is remembered as its place in this list, and 0 stands for not yet known. */
const COVERS = [undefined, 'hidden', 'open', 'partial', 'heavy'] as const;

/** How the terrain lies between one place and any other. It remembers the posts, at two bytes each. */
export class Sightlines {
  private readonly known: Uint8Array;

  constructor(
    private readonly field: Field,
    private readonly at: Point,
  ) {
    this.known = new Uint8Array(2 * gridOf(field).posts.length);
  }

  /** The cover of a soldier at `place`, against fire from here. */
  coverAt(place: Point): Cover | 'hidden' {
    return isPost(place)
      ? this.recall(2 * place.square, this.at, place)
      : knownCover(this.field, this.at, place);
  }

  /** The cover of a soldier here, against fire from `place`. */
  coverFrom(place: Point): Cover | 'hidden' {
    return isPost(place)
      ? this.recall(2 * place.square + 1, place, this.at)
      : knownCover(this.field, place, this.at);
  }

  private recall(index: number, from: Point, to: Point): Cover | 'hidden' {
    let cover = COVERS[this.known[index] ?? 0];
    if (!cover) this.known[index] = COVERS.indexOf((cover = terrainCover(this.field, from, to)));
    return cover;
  }
}

const sightlinesOn = memoize((field: Field) => memoize((at: Point) => new Sightlines(field, at)));

export function sightlinesFrom(field: Field, at: Point): Sightlines {
  return sightlinesOn(field)(asPost(gridOf(field), at));
}
