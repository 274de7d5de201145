import { bestOf } from '../../../engine/simulation/best.ts';
import { memoize } from '../../../memoize.ts';
import type { Command } from '../commands.ts';
import { highestRoll, type Dice } from '../dice.ts';
import { nearPoint } from '../geometry/box.ts';
import { lineBetween, pointAlong, type Line } from '../geometry/line.ts';
import { BASE, distance, hundredths, type Point } from '../geometry/point.ts';
import { chancesOf, reaches } from '../options/chances.ts';
import type { Tally } from '../options/tally.ts';
import { checkGround, landingsOf } from '../rules/deploy.ts';
import { testFor } from '../rules/flip.ts';
import { sideOf, type Field } from '../scenario/field.ts';
import { soldierWith, type Soldier } from '../soldier.ts';
import { livingOf, soldierOf, stateWith, type Placement, type State } from '../state.ts';
import { groundFor } from './ground.ts';
import { sizeInD6, strideOf } from './pace.ts';
import { asPost, gridOf, postAt, postsWithin, type Post } from './posts.ts';
import { isClear } from './routes.ts';

/** A command, and the points that it promises beyond doing nothing. */
export interface Choice {
  readonly command: Command;
  readonly gain: number;
}

const MOST_DEPLOYED = 16;

/** An even sample of the places, smaller when there are many soldiers or much terrain to measure against. */
function affordable<Place>({ roster, terrain }: Field, places: readonly Place[]): Place[] {
  const most = Math.max(8000 / (roster.length + terrain.length), 20);
  const step = Math.ceil(places.length / most);
  return places.filter((_, index) => index % step === 0);
}

/** From a place: the posts that a run is tried for. */
const destinationsOn = memoize((field: Field) =>
  memoize((from: Point): readonly Post[] =>
    affordable(field, postsWithin(gridOf(field), from, strideOf(field))).filter((post) =>
      isClear(field, from, post),
    ),
  ),
);

function isFree(soldiers: readonly Soldier[], mover: Soldier, place: Point): boolean {
  return soldiers.every(({ id, alive, at }) => !alive || distance(at, place) >= BASE || id === mover.id);
}

/** His best run, allowing for dice that leave him short of the counter. */
export function bestRun(state: State, tally: Tally, soldier: Soldier): Choice | undefined {
  const { run } = state.field.rules;
  const grid = gridOf(state.field);
  const ground = groundFor(state, soldier);
  const from = asPost(grid, soldier.at);
  const here = ground(from);
  const values = new Float64Array(grid.posts.length).fill(NaN);
  const valueAt = (post: Post): number => {
    const known = values[post.square] ?? NaN;
    return Number.isNaN(known) ? (values[post.square] = ground(post)) : known;
  };
  const { success, failure } = chancesOf(tally, testFor(soldier, state.phase));

  const valueAlong = (line: Line, inches: number): number => {
    const post = postAt(grid, pointAlong(line, inches));
    return post ? valueAt(post) : here;
  };
  const expected = (post: Post, line: Line, dice: Dice): number => {
    const arrives = reaches(dice, line.length);
    if (arrives === 1) return valueAt(post);
    const short = Math.min(line.length - 1, 4.2 * sizeInD6(dice), highestRoll(dice));
    return (
      arrives * valueAt(post) +
      ((1 - arrives) * (valueAlong(line, short) + valueAlong(line, short * 0.7))) / 2
    );
  };
  const gainAt = (post: Post): number => {
    const line = lineBetween(from, post);
    return (
      success * (expected(post, line, run.success) - here) +
      failure * (expected(post, line, run.failure) - here)
    );
  };

  let best: { post: Post; gain: number } | undefined;
  for (const post of destinationsOn(state.field)(from)) {
    if (valueAt(post) <= here) continue;
    const gain = gainAt(post);
    if ((!best || gain > best.gain) && isFree(state.soldiers, soldier, post)) best = { post, gain };
  }
  return (
    best && {
      command: { type: 'run', soldier: soldier.id, to: { x: best.post.x, y: best.post.y } },
      gain: best.gain,
    }
  );
}

/** Sets each soldier in turn on the best ground that is left. */
export function deployment(start: State, side: string): Command {
  const { field } = start;
  const areas = [sideOf(field, side).zone, ...landingsOf(field)];
  const posts = gridOf(field)
    .posts.filter((post) => post !== undefined)
    .filter((post) => areas.some(({ box }) => nearPoint(box, post, 0)));
  const force = livingOf(start, side);
  const positions: { soldier: string; at: Point }[] = [];
  let state = start;
  for (const soldier of force.length > MOST_DEPLOYED ? [] : force) {
    const { soldiers } = state;
    const open = posts.filter(
      (post) => !checkGround(field, soldier, post) && isFree(soldiers, soldier, post),
    );
    const best = bestOf([soldier.at, ...affordable(field, open)], groundFor(state, soldier));
    if (!best || best === soldier.at) continue;
    const at = { x: best.x, y: best.y };
    positions.push({ soldier: soldier.id, at });
    state = stateWith(state, {
      soldiers: soldiers.with(soldiers.indexOf(soldier), soldierWith(soldier, { at })),
    });
  }
  return { type: 'deploy', positions };
}

/** Leaves an enemy runner on the worst ground along his line. */
export function placing(state: State, { soldier, from, to }: Placement): Command {
  const line = lineBetween(from, to);
  const ground = groundFor(state, soldierOf(state, soldier));
  const stops = Array.from({ length: 13 }, (_, index) => hundredths((line.length * index) / 12));
  return { type: 'place', distance: bestOf(stops, (inches) => -ground(pointAlong(line, inches))) ?? 0 };
}
