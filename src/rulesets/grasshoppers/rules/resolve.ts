import type { Action, Command, CommandOf } from '../commands.ts';
import { profileNamed } from '../scenario/scenario.ts';
import type { Table } from '../shapes.ts';
import { unitNamed } from '../state.ts';
import { SQUAD } from '../unit.ts';
import { boostOf, paymentFor } from './hand.ts';
import { callMortar } from './mortar.ts';
import { routesOf } from './routes.ts';
import { finishIfWipedOut } from './score.ts';
import { deploy, endTurn } from './turn.ts';
import { fire } from './volley.ts';

export function resolve(table: Table, command: Command): void {
  const payment = paymentFor(command);
  if (payment) table.emit({ type: 'card-spent', data: { spent: payment.card, cause: payment.use } });
  carryOut(table, command);
  finishIfWipedOut(table);
}

function carryOut(table: Table, command: Command): void {
  switch (command.type) {
    case 'deploy':
      return deploy(table);
    case 'move':
    case 'fire':
    case 'dig-in':
    case 'reload':
      return act(table, command);
    case 'reinforce':
      return reinforce(table, command);
    case 'order':
      return table.emit({ type: 'unit-ordered', data: { unit: command.unit } });
    case 'medic':
      return table.emit({ type: 'man-recovered', data: { unit: command.unit } });
    case 'mortar':
      return callMortar(table, command.at, command.card);
    case 'end-turn':
      return endTurn(table);
  }
}

/** G9: each unit has one action a turn. */
function act(table: Table, action: Action): void {
  const { state } = table;
  const unit = unitNamed(state, action.unit);
  table.emit({ type: 'unit-activated', data: { unit: unit.id, side: SQUAD } });
  switch (action.type) {
    case 'move': {
      const via = [...(routesOf(state, unit).get(action.to) ?? [])];
      const data = { unit: unit.id, fromSquare: unit.square, via, square: action.to };
      return table.emit({ type: 'unit-moved', data });
    }
    case 'fire':
      return fire(table, unit, unitNamed(state, action.target), boostOf(action.boost));
    case 'dig-in':
      return table.emit({ type: 'unit-dug-in', data: { unit: unit.id } });
    case 'reload':
      return table.emit({ type: 'unit-reloaded', data: { unit: unit.id } });
  }
}

function reinforce(table: Table, { reserve: unit, to: square }: CommandOf<'reinforce'>): void {
  const reserve = table.state.reserves.find(({ id }) => id === unit);
  if (!reserve) throw new Error(`No unit called ${unit} is in reserve.`);
  const { id: profile, men } = profileNamed(table.state.scenario, reserve.profile);
  table.emit({ type: 'reserve-arrived', data: { unit, profile, men, square } });
}
