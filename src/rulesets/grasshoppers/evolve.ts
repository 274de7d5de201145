import type { DataOf } from './events.ts';
import { profileNamed } from './scenario/scenario.ts';
import type { TableEvent } from './shapes.ts';
import { stateWith, unitNamed, type State } from './state.ts';
import { ENEMY, freshUnit, SQUAD, unitWith, type Unit } from './unit.ts';

export function evolve(state: State, event: TableEvent): State {
  switch (event.type) {
    case 'card-flipped':
      return event.secret?.card ? stateWith(state, { hand: [...state.hand, event.secret.card] }) : state;
    case 'card-spent': {
      // In a spectator's replay the hand holds placeholders. If the spent card is not among them, the first is removed.
      const place = Math.max(state.hand.indexOf(event.data.spent), 0);
      return stateWith(state, { hand: state.hand.toSpliced(place, 1) });
    }
    case 'hand-discarded':
      return stateWith(state, { hand: [] });
    case 'turn-started':
      return stateWith(state, { turn: event.data.turn, units: state.units.map(rested) });
    case 'unit-activated':
      return changed(state, event.data.unit, { acted: true });
    case 'unit-ordered':
      return changed(state, event.data.unit, { acted: false, ordered: true });
    case 'unit-moved':
      return changed(state, event.data.unit, { square: event.data.square, dugIn: false });
    case 'unit-dug-in':
      return changed(state, event.data.unit, { dugIn: true });
    case 'unit-ran-low':
      return changed(state, event.data.unit, { lowAmmo: true });
    case 'unit-reloaded':
      return changed(state, event.data.unit, { lowAmmo: false });
    case 'volley-begun':
      return stateWith(state, { volley: event.data });
    case 'casualties-taken':
      return afterLosing(state, event.data.unit, event.data.men);
    case 'man-recovered':
      return afterLosing(state, event.data.unit, -1);
    case 'unit-removed':
    case 'unit-melted-away':
      return stateWith(state, { units: state.units.filter(({ id }) => id !== event.data.unit) });
    case 'reserve-arrived': {
      const reserves = state.reserves.filter(({ id }) => id !== event.data.unit);
      return stateWith(state, { reserves, units: joinedBy(state, SQUAD, event.data) });
    }
    case 'contact-arrived':
      return stateWith(state, {
        contactsArrived: state.contactsArrived + 1,
        units: joinedBy(state, ENEMY, event.data),
      });
    case 'mortar-called':
      return stateWith(state, { fireMissions: state.fireMissions - 1 });
    default:
      return state;
  }
}

function rested(unit: Unit): Unit {
  return unit.acted || unit.ordered ? unitWith(unit, { acted: false, ordered: false }) : unit;
}

function changed(state: State, id: string, change: Partial<Unit>): State {
  return stateWith(state, {
    units: state.units.map((unit) => (unit.id === id ? unitWith(unit, change) : unit)),
  });
}

function afterLosing(state: State, id: string, lost: number): State {
  const { side, men } = unitNamed(state, id);
  const after = changed(state, id, { men: men - lost });
  return side === SQUAD
    ? stateWith(after, { menLost: state.menLost + lost })
    : stateWith(after, { enemyKilled: state.enemyKilled + lost });
}

function joinedBy(state: State, side: string, { unit, profile, square }: DataOf<'contact-arrived'>): Unit[] {
  return [...state.units, freshUnit(unit, side, profileNamed(state.scenario, profile), square)];
}
