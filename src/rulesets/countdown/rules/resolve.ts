import type { Activation, Command } from '../commands.ts';
import type { Table } from '../shapes.ts';
import { soldierOf } from '../state.ts';
import { charge } from './charge.ts';
import { deploy } from './deploy.ts';
import { place, run } from './run.ts';
import { shoot } from './shoot.ts';
import { countDown } from './turn.ts';

export function resolve(table: Table, side: string, command: Command): void {
  if (command.type === 'deploy') deploy(table, side, command);
  else if (command.type === 'pass') table.emit({ type: 'side-passed', data: { side, cause: 'declared' } });
  else if (command.type === 'place') place(table, command.distance);
  else if (command.type !== 'concede') activate(table, side, command);
  countDown(table);
}

/** C7: an activation is resolved at once. */
function activate(table: Table, side: string, command: Activation): void {
  table.emit({ type: 'soldier-activated', data: { side, soldier: command.soldier } });
  const soldier = soldierOf(table.state, command.soldier);
  switch (command.type) {
    case 'run':
      return run(table, soldier, command.to);
    case 'shoot':
      return shoot(table, soldier, soldierOf(table.state, command.target));
    case 'charge':
      return charge(table, soldier, soldierOf(table.state, command.target));
    case 'unjam':
      return table.emit({ type: 'soldier-unjammed', data: { soldier: soldier.id } });
    case 'rally':
      return table.emit({ type: 'soldier-rallied', data: { soldier: soldier.id, pins: soldier.pins } });
  }
}
