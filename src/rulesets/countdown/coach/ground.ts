// Places that the judge likes. The tactician has its own ideas of good ground, and these are a second opinion.
import { bestOf } from '../../../engine/simulation/best.ts';
import { strideOf } from '../bots/pace.ts';
import { gridOf, postsWithin } from '../bots/posts.ts';
import { isClear } from '../bots/routes.ts';
import type { CommandOf } from '../commands.ts';
import { nearPoint } from '../geometry/box.ts';
import { BASE, distance, type Point } from '../geometry/point.ts';
import { chance } from '../judge/judge.ts';
import { checkGround } from '../rules/deploy.ts';
import { sideOf } from '../scenario/field.ts';
import type { Position } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import { livingOf, soldierOf } from '../state.ts';

/** How many places are judged for one run, and for each man of a deployment. */
const PLACES_FOR_A_RUN = 30;
const PLACES_TO_DEPLOY = 20;
/** How often each man of a deployment is thought about, since his best place depends on where the others are. */
const SWEEPS = 2;
/** A run of this share of a stride nearly always arrives. */
const SURE_RUN = 0.75;

export function withSoldier(position: Position, id: string, change: Partial<Soldier>): Position {
  const { state } = position;
  const soldiers = state.soldiers.map((soldier) => (soldier.id === id ? { ...soldier, ...change } : soldier));
  return { ...position, state: { ...state, soldiers } };
}

/** An even sample of the places where nobody else stands. */
function someFree({ state }: Position, mover: Soldier, places: readonly Point[], most: number): Point[] {
  const step = Math.ceil(places.length / most);
  const others = state.soldiers.filter(({ id, alive }) => alive && id !== mover.id);
  return places.filter(
    (place, index) => index % step === 0 && others.every(({ at }) => distance(at, place) >= BASE),
  );
}

/** The `count` places within an easy run where a soldier would most help his side, the best first. */
export function bestPlacesFor(position: Position, soldier: Soldier, count: number): Point[] {
  const { field } = position.state;
  const posts = postsWithin(gridOf(field), soldier.at, SURE_RUN * strideOf(field));
  const reached = posts.filter((post) => isClear(field, soldier.at, post));
  return someFree(position, soldier, reached, PLACES_FOR_A_RUN)
    .map((at) => ({
      at,
      worth: chance(withSoldier(position, soldier.id, { at, activated: true }), soldier.side),
    }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, count)
    .map(({ at: { x, y } }) => ({ x, y }));
}

/** Starts from a deployment, and moves each man in turn if there is a better place for him. */
export function redeployment(start: Position, side: string, given: CommandOf<'deploy'>): CommandOf<'deploy'> {
  const { field } = start.state;
  const { box } = sideOf(field, side).zone;
  const posts = gridOf(field)
    .posts.filter((post) => post !== undefined)
    .filter((post) => nearPoint(box, post, 0));
  let position = start;
  for (const { soldier, at } of given.positions ?? []) position = withSoldier(position, soldier, { at });

  const force = livingOf(start.state, side);
  for (const [index, { id }] of Array.from({ length: SWEEPS }, () => force)
    .flat()
    .entries()) {
    const now = position;
    const soldier = soldierOf(now.state, id);
    // Each try starts one post later, so that the force as a whole tries most of its zone.
    const open = posts
      .slice(index % Math.ceil(posts.length / PLACES_TO_DEPLOY))
      .filter((post) => !checkGround(field, soldier, post));
    const places = [soldier.at, ...someFree(now, soldier, open, PLACES_TO_DEPLOY)];
    const best = bestOf(places, (at) => chance(withSoldier(now, id, { at }), side)) ?? soldier.at;
    position = withSoldier(now, id, { at: best });
  }
  const positions = livingOf(position.state, side)
    .filter(({ id, at }) => at !== soldierOf(start.state, id).at)
    .map(({ id, at: { x, y } }) => ({ soldier: id, at: { x, y } }));
  return { type: 'deploy', positions };
}
