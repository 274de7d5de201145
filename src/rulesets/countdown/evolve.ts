import type { Secret } from '../../engine/game/events.ts';
import { PHASES } from './phase.ts';
import { enemyOf } from './scenario/field.ts';
import type { TableEvent } from './shapes.ts';
import { soldierWith, type Soldier } from './soldier.ts';
import { soldierOf, stateWith, type StandingPass, type State } from './state.ts';

export function evolve(state: State, event: TableEvent): State {
  switch (event.type) {
    case 'declared': {
      const standingPasses = withStandingPass(state, event.data.side, event.secret);
      return stateWith(state, { command: event.data.command, cards: [], dice: [], standingPasses });
    }
    case 'card-flipped':
      return event.data.card ? stateWith(state, { cards: [...state.cards, event.data.card] }) : state;
    case 'die-rolled':
      return stateWith(state, { dice: [...state.dice, event.data.face] });
    case 'side-deployed':
      return stateWith(state, { declarer: enemyOf(state.field, event.data.side) });
    case 'turn-started': {
      const soldiers = state.soldiers.map((each) =>
        each.activated ? soldierWith(each, { activated: false }) : each,
      );
      return stateWith(state, { turn: event.data.turn, soldiers });
    }
    case 'initiative-won':
      return stateWith(state, { initiative: event.data.side });
    case 'phase-started': {
      const { phase } = event.data;
      const standingPasses = state.standingPasses.filter(({ until }) => until !== phase);
      return stateWith(state, {
        phase,
        passes: 0,
        declarer: state.initiative ?? state.declarer,
        standingPasses,
      });
    }
    case 'phases-ended':
      return stateWith(state, { standingPasses: [] });
    case 'side-passed':
      return stateWith(state, { passes: state.passes + 1, declarer: enemyOf(state.field, event.data.side) });
    case 'soldier-activated': {
      const soldiers = changed(state, event.data.soldier, { activated: true });
      const declarer = enemyOf(state.field, event.data.side);
      return stateWith(state, { soldiers, declarer, passes: 0, standingPasses: [] });
    }
    case 'placement-owed':
      return stateWith(state, { placement: event.data });
    case 'soldier-moved':
      return stateWith(state, {
        soldiers: changed(state, event.data.soldier, { at: event.data.to }),
        placement: null,
      });
    case 'soldier-deployed':
      return withSoldier(state, event.data.soldier, { at: event.data.position });
    case 'soldier-pinned':
      return withSoldier(state, event.data.soldier, { pins: event.data.totalPins });
    case 'soldier-wounded':
      return withSoldier(state, event.data.soldier, { wounds: event.data.totalWounds });
    case 'soldier-killed':
      return withSoldier(state, event.data.soldier, { alive: false });
    case 'soldier-jammed':
      return withSoldier(state, event.data.soldier, { jammed: true });
    case 'soldier-unjammed':
      return withSoldier(state, event.data.soldier, { jammed: false });
    case 'soldier-rallied':
      return withSoldier(state, event.data.soldier, { pins: 0 });
    case 'pins-lifted': {
      const soldiers = state.soldiers.map((each) =>
        each.alive ? soldierWith(each, { pins: Math.max(each.pins - event.data.pins, 0) }) : each,
      );
      return stateWith(state, { soldiers });
    }
    case 'soldier-unharmed':
    case 'deck-shuffled':
      return state;
  }
}

function withStandingPass(state: State, side: string, secret?: Secret | null): readonly StandingPass[] {
  const until = secret?.until === undefined ? undefined : PHASES.find((phase) => phase === secret.until);
  return until ? [...state.standingPasses, { side, until }] : state.standingPasses;
}

function changed(state: State, id: string, change: Partial<Soldier>): Soldier[] {
  const soldier = soldierOf(state, id);
  return state.soldiers.with(state.soldiers.indexOf(soldier), soldierWith(soldier, change));
}

function withSoldier(state: State, id: string, change: Partial<Soldier>): State {
  return stateWith(state, { soldiers: changed(state, id, change) });
}
