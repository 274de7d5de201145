import { cardName } from '../../../engine/chance/cards.ts';
import { refuse, type Refusal } from '../../../engine/game/refusal.ts';
import { capitalised, counted } from '../../../text/words.ts';
import type { Action, Command, CommandOf, Support } from '../commands.ts';
import { distance, rowOf, type Square } from '../scenario/grid.ts';
import { terrainAt } from '../scenario/terrain.ts';
import { findUnit, unitAt, type State } from '../state.ts';
import { ENEMY, menLostBy, SQUAD, type Unit } from '../unit.ts';
import { boostOf, paymentFor, paysFor, PRICES } from './hand.ts';
import { isSpotted } from './mortar.ts';
import { routesOf } from './routes.ts';
import { sees } from './sight.ts';
import { inRange } from './volley.ts';

export function check(state: State, side: string, command: Command): Refusal | undefined {
  if (side !== SQUAD) return refuse('not-your-turn', 'G19', 'Only the combat deck controls the enemy.');
  if (command.type === 'deploy')
    return state.turn > 0 ? refuse('already-deployed', 'G7', 'The game has already started.') : undefined;
  if (state.turn === 0) return refuse('not-deployed', 'G7', 'Deploy first, to start the game.');
  if (command.type === 'end-turn' || command.type === 'concede') return undefined;
  return (
    checkPayment(state, command) ??
    ('card' in command ? checkSupport(state, command) : checkAction(state, command))
  );
}

/** G10, G11. It names only the card that was offered, so that it tells nothing more of the hand. */
function checkPayment(state: State, command: Command): Refusal | undefined {
  const payment = paymentFor(command);
  if (!payment) return undefined;
  const { card, use } = payment;
  const { rule, words } = PRICES[use];
  if (!paysFor(state.rules, card, use))
    return refuse('wrong-card', rule, `${words(state.rules)}, so the ${cardName(card)} will not do.`);
  if (state.hand.includes(card)) return undefined;
  return refuse('card-not-in-hand', rule, `The ${cardName(card)} is not in your hand.`);
}

function withOwnUnit(
  state: State,
  id: string,
  rule: string,
  judge: (unit: Unit) => Refusal | undefined,
): Refusal | undefined {
  const unit = findUnit(state, id);
  if (!unit) return refuse('unknown-unit', rule, `No unit called ${id} is on the table.`);
  if (unit.side === SQUAD) return judge(unit);
  return refuse('not-your-unit', rule, `${capitalised(id)} is an enemy unit.`);
}

/** G9. */
function checkAction(state: State, action: Action): Refusal | undefined {
  return withOwnUnit(state, action.unit, 'G9', (unit) => {
    const name = capitalised(unit.id);
    if (unit.acted) return refuse('already-acted', 'G9', `${name} has already acted this turn.`);
    switch (action.type) {
      case 'move':
        return checkMove(state, unit, action);
      case 'fire':
        return checkFire(state, unit, action.target);
      case 'dig-in':
        return unit.dugIn ? refuse('already-dug-in', 'G9', `${name} is dug in already.`) : undefined;
      case 'reload':
        return unit.lowAmmo
          ? undefined
          : refuse('not-low-on-ammo', 'G9', `${name} is not low on ammunition.`);
    }
  });
}

function checkFree(state: State, square: Square, rule: string): Refusal | undefined {
  if (!terrainAt(state.ground, square).passable)
    return refuse('impassable', 'G2', `${square} is river, which cannot be entered.`);
  const holder = unitAt(state, square);
  return holder && refuse('square-taken', rule, `${square} is taken by ${holder.id}.`);
}

function checkMove(state: State, unit: Unit, { to, boost }: CommandOf<'move'>): Refusal | undefined {
  const extra = boostOf(boost);
  const via = routesOf(state, unit).get(to);
  if (via && via.length <= extra) return undefined;

  const rule = boost ? 'G10' : 'G9';
  if (to === unit.square) return refuse('same-square', rule, 'A move must end on another square.');
  const steps = counted(1 + extra, 'step');
  if (distance(unit.square, to) > 1 + extra)
    return refuse('too-far', rule, `${to} is more than ${steps} from ${unit.square}.`);
  const why = 'every step must be to a free square, and a step into slow terrain is the last';
  return (
    checkFree(state, to, 'G9') ?? refuse('no-route', 'G9', `${to} cannot be reached in ${steps}: ${why}.`)
  );
}

function checkFire(state: State, unit: Unit, id: string): Refusal | undefined {
  const target = findUnit(state, id);
  if (!target) return refuse('unknown-target', 'G9', `No unit called ${id} is on the table.`);
  if (target.side !== ENEMY)
    return refuse('not-an-enemy', 'G9', `${capitalised(id)} is one of your own units.`);
  if (!inRange(unit, target)) {
    const away = `${capitalised(id)} is ${distance(unit.square, target.square)} squares away`;
    return refuse('out-of-range', 'G9', `${away}, and ${unit.id} has a range of ${unit.profile.range}.`);
  }
  if (sees(state.ground, unit.square, target.square)) return undefined;
  return refuse('no-line-of-sight', 'G3', `${capitalised(unit.id)} cannot see ${id} from ${unit.square}.`);
}

/** G11. */
function checkSupport(state: State, support: Support): Refusal | undefined {
  switch (support.type) {
    case 'reinforce':
      return checkReinforce(state, support);
    case 'order':
      return withOwnUnit(state, support.unit, 'G11', checkOrder);
    case 'medic':
      return withOwnUnit(state, support.unit, 'G11', checkMedic);
    case 'mortar':
      return checkMortar(state, support.at);
  }
}

function checkReinforce(state: State, { reserve, to }: CommandOf<'reinforce'>): Refusal | undefined {
  if (!state.reserves.some(({ id }) => id === reserve))
    return refuse('not-in-reserve', 'G11', `No unit called ${reserve} is in reserve.`);
  if (rowOf(to) !== 1)
    return refuse('not-on-row-one', 'G11', `A reserve arrives on row 1, and ${to} is not on it.`);
  return checkFree(state, to, 'G11');
}

function checkOrder({ id, acted, ordered }: Unit): Refusal | undefined {
  if (ordered)
    return refuse('already-ordered', 'G11', `${capitalised(id)} has already had an order this turn.`);
  return acted
    ? undefined
    : refuse('not-yet-acted', 'G11', `${capitalised(id)} has not acted yet this turn.`);
}

function checkMedic(unit: Unit): Refusal | undefined {
  if (menLostBy(unit) > 0) return undefined;
  return refuse('no-men-lost', 'G11', `${capitalised(unit.id)} is at full strength.`);
}

function checkMortar(state: State, at: Square): Refusal | undefined {
  if (state.fireMissions === 0) return refuse('no-fire-missions', 'G11', 'There are no fire missions left.');
  return isSpotted(state, at) ? undefined : refuse('no-line-of-sight', 'G11', `No squad unit can see ${at}.`);
}
