import { isJoker, type Card } from '../../../engine/chance/cards.ts';
import type { Volley } from '../events.ts';
import { distance } from '../scenario/grid.ts';
import { terrainAt, type Ground } from '../scenario/terrain.ts';
import type { Table } from '../shapes.ts';
import { findUnit, unitNamed } from '../state.ts';
import { menLostBy, type Unit } from '../unit.ts';
import { flipMany, shuffleIfShort } from './decks.ts';
import { isHit, matchSaves } from './saves.ts';
import { sees } from './sight.ts';

/** G13: the fire rate less lost men, at least 1, and halved, rounding up, when low on ammunition. */
export function fireCardsOf(unit: Unit): number {
  const cards = Math.max(1, unit.profile.fireRate - menLostBy(unit));
  return unit.lowAmmo ? Math.ceil(cards / 2) : cards;
}

/** G15: defence, plus cover, plus 1 if dug in. */
export function defenceCardsOf(ground: Ground, unit: Unit): number {
  return unit.profile.defence + terrainAt(ground, unit.square).cover + (unit.dugIn ? 1 : 0);
}

export function inRange(firer: Unit, target: Unit): boolean {
  return distance(firer.square, target.square) <= firer.profile.range;
}

export function canFireAt(ground: Ground, firer: Unit, target: Unit): boolean {
  return inRange(firer, target) && sees(ground, firer.square, target.square);
}

export function volleyOf(ground: Ground, firer: Unit, target: Unit, boost = 0): Volley {
  return {
    attack: 'fire',
    firer: firer.id,
    target: target.id,
    fireCards: fireCardsOf(firer) + boost,
    hitOn: firer.profile.hitOn,
    defenceCards: defenceCardsOf(ground, target),
  };
}

/** G18: a joker among the defence cards lets a target that survives fire one volley back. */
export function fire(table: Table, firer: Unit, target: Unit, boost = 0): void {
  const { ground } = table.state;
  const defence = dealVolley(table, volleyOf(ground, firer, target, boost));
  const survivor = findUnit(table.state, target.id);
  if (survivor && defence.some(isJoker) && canFireAt(ground, survivor, firer))
    dealVolley(table, { ...volleyOf(ground, survivor, firer), attack: 'return-fire' });
}

/** G13 to G17. Gives the defence cards that were dealt. */
export function dealVolley(table: Table, volley: Volley): Card[] {
  const { firer, target, fireCards, defenceCards, hitOn } = volley;
  shuffleIfShort(table, fireCards + defenceCards);
  table.emit({ type: 'volley-begun', data: volley });

  const cards = flipMany(table, fireCards, 'fire');
  if (firer !== null && cards.includes('XR')) table.emit({ type: 'unit-ran-low', data: { unit: firer } });
  if (firer !== null && cards.includes('XB')) {
    table.emit({ type: 'volley-misfired', data: { unit: firer } });
    return [];
  }

  const hits = cards.filter((card) => isHit(card, hitOn));
  table.emit({ type: 'hits-scored', data: { target, hits } });
  if (hits.length === 0) return [];

  const defence = flipMany(table, defenceCards, 'defence');
  const saves = matchSaves(table.state.rules, hits, defence);
  const unsaved = hits.filter((hit) => !saves.some((save) => save.hit === hit));
  table.emit({ type: 'hits-saved', data: { target, saves, unsaved } });
  if (unsaved.length > 0) takeCasualties(table, unitNamed(table.state, target), unsaved.length);
  return defence;
}

/** G16: each unsaved hit removes one man, and hits beyond the last man are wasted. */
function takeCasualties(table: Table, { id, side, men, square }: Unit, unsaved: number): void {
  table.emit({ type: 'casualties-taken', data: { unit: id, side, men: Math.min(men, unsaved) } });
  if (unsaved >= men) table.emit({ type: 'unit-removed', data: { unit: id, square } });
}
