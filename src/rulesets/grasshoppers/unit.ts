import type { Square } from './scenario/grid.ts';
import type { Profile } from './scenario/scenario.ts';

/** The one seat. */
export const SQUAD = 'squad';
/** The side that the cards play. */
export const ENEMY = 'enemy';

export interface Unit {
  readonly id: string;
  readonly side: string;
  readonly profile: Profile;
  readonly square: Square;
  readonly men: number;
  readonly dugIn: boolean;
  readonly lowAmmo: boolean;
  readonly holds: boolean;
  /** It has used its action this turn. */
  readonly acted: boolean;
  /** It has had its one `order` of this turn. */
  readonly ordered: boolean;
}

export function freshUnit(id: string, side: string, profile: Profile, square: Square, holds = false): Unit {
  const { men } = profile;
  return {
    id,
    side,
    profile,
    square,
    men,
    dugIn: false,
    lowAmmo: false,
    holds,
    acted: false,
    ordered: false,
  };
}

/** A changed copy. The fields are named because V8 gives spread copies many shapes, which slows all that reads them. */
export function unitWith(before: Unit, change: Partial<Unit>): Unit {
  const copy = {
    id: before.id,
    side: before.side,
    profile: before.profile,
    square: before.square,
    men: before.men,
    dugIn: before.dugIn,
    lowAmmo: before.lowAmmo,
    holds: before.holds,
    acted: before.acted,
    ordered: before.ordered,
  };
  return Object.assign(copy, change);
}

export function menLostBy(unit: Unit): number {
  return unit.profile.men - unit.men;
}

export function otherSide(side: string): string {
  return side === SQUAD ? ENEMY : SQUAD;
}
