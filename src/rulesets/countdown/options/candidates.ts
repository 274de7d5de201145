import type { Command } from '../commands.ts';
import { phasesAfter } from '../phase.ts';
import { enemyOf } from '../scenario/field.ts';
import type { Position } from '../shapes.ts';
import { livingOf, readyOf } from '../state.ts';

/** Every command that can be listed and might be legal. A `deploy` is listed as it stands, with nobody moved. */
export function candidates({ state }: Position, side: string): Command[] {
  if (state.turn === 0) return [{ type: 'deploy' }];
  if (state.placement) return [];

  const enemies = livingOf(state, enemyOf(state.field, side));
  const commands: Command[] = [];
  for (const { id: soldier, jammed, pins } of readyOf(state, side)) {
    for (const { id: target } of enemies) commands.push({ type: 'shoot', soldier, target });
    for (const { id: target } of enemies) commands.push({ type: 'charge', soldier, target });
    if (jammed) commands.push({ type: 'unjam', soldier });
    if (pins > 0) commands.push({ type: 'rally', soldier });
  }
  commands.push({ type: 'pass' });
  for (const until of phasesAfter(state.phase)) commands.push({ type: 'pass', until });
  return commands;
}
