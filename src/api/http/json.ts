import { stringifyChunked } from '@discoveryjs/json-ext';
import { pacedMap } from '../../app/concurrency/pace.ts';

/** A few milliseconds' work for `JSON.stringify`, which is several times as quick as a stringifier that can pause. */
const OBJECTS_AT_ONCE = 3000;

/** What is left of `room` after each object and array in `value` takes one. It stops counting below 0. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value !== 'object' || value === null) return room;
  let left = room - 1;
  for (const inner of Array.isArray(value) ? value : Object.values(value))
    if ((left = roomAfter(inner, left)) < 0) break;
  return left;
}

/** A reply's JSON. A long one is made in slices, and given as bytes. */
export async function jsonOf(value: unknown): Promise<string | Buffer> {
  if (roomAfter(value, OBJECTS_AT_ONCE) >= 0) return JSON.stringify(value);
  return Buffer.concat(await pacedMap(stringifyChunked(value), (chunk) => Buffer.from(chunk)));
}
