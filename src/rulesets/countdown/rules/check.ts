import { refuse, type Refusal } from '../../../engine/game/refusal.ts';
import type { Activation, Command, CommandOf } from '../commands.ts';
import { isLower, phaseName, type Phase } from '../phase.ts';
import { sideOf, type Field } from '../scenario/field.ts';
import type { Position } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import { findSoldier, soldierOf, type State } from '../state.ts';
import { checkCharge } from './charge.ts';
import { checkDeploy } from './deploy.ts';
import { checkPlace, checkRun } from './run.ts';
import { checkShoot } from './shoot.ts';

export function check({ state }: Position, side: string, command: Command): Refusal | undefined {
  if (command.type === 'concede') return undefined;
  if (side !== state.declarer) return notYourTurn(state);

  if (state.turn === 0) {
    if (command.type === 'deploy') return checkDeploy(state, side, command);
    return refuse('not-deployed', 'C4', 'You must deploy before anything else.');
  }
  if (state.placement) {
    if (command.type === 'place') return checkPlace(state.placement, command.distance);
    const runner = soldierOf(state, state.placement.soldier);
    return refuse(
      'placement-owed',
      'C14',
      `You must first place ${runner.label}, whose run flipped a joker.`,
    );
  }

  switch (command.type) {
    case 'deploy':
      return refuse('already-deployed', 'C4', 'Both sides have already deployed.');
    case 'place':
      return refuse('nothing-to-place', 'C14', 'A soldier is placed only after his run flips a joker.');
    case 'pass':
      return checkPass(state.phase, command.until);
    default:
      return checkActivation(state, side, command);
  }
}

function notYourTurn({ field, declarer, turn, placement }: State): Refusal {
  const waiting = `It is the other side's move: ${sideOf(field, declarer).name} must`;
  if (turn === 0) return refuse('not-your-turn', 'C4', `${waiting} deploy.`);
  if (placement) return refuse('not-your-turn', 'C14', `${waiting} place your runner.`);
  return refuse('not-your-turn', 'C7', `${waiting} activate a soldier or pass.`);
}

/** C9: a pass may name a lower phase. */
function checkPass(phase: Phase, until: Phase | undefined): Refusal | undefined {
  if (until === undefined || isLower(until, phase)) return undefined;
  return refuse('phase-not-lower', 'C9', `A pass can only wait for a phase lower than ${phaseName(phase)}.`);
}

/** C7 and C8: one of the side's own living soldiers, once a turn. */
export function checkActivation(state: State, side: string, command: Activation): Refusal | undefined {
  const soldier = findSoldier(state, command.soldier);
  if (!soldier)
    return refuse('unknown-soldier', 'C7', `There is no soldier with the id "${command.soldier}".`);
  if (soldier.side !== side) return refuse('not-your-soldier', 'C7', `${soldier.label} is an enemy.`);
  if (!soldier.alive) return refuse('soldier-dead', 'C7', `${soldier.label} is dead.`);
  if (soldier.activated)
    return refuse('already-activated', 'C8', `${soldier.label} has already acted this turn.`);

  switch (command.type) {
    case 'run':
      return checkRun(state.field, soldier, command.to);
    case 'shoot':
    case 'charge':
      return checkAttack(state, soldier, command);
    case 'unjam':
      return soldier.jammed
        ? undefined
        : refuse('not-jammed', 'C22', `${soldier.label} has no jam to clear.`);
    case 'rally':
      return checkRally(state.field, soldier);
  }
}

/** C16 and C21: name an enemy. */
function checkAttack(
  state: State,
  soldier: Soldier,
  command: CommandOf<'shoot' | 'charge'>,
): Refusal | undefined {
  const rule = command.type === 'shoot' ? 'C16' : 'C21';
  const target = findSoldier(state, command.target);
  if (!target) return refuse('unknown-target', rule, `There is no soldier with the id "${command.target}".`);
  if (target.side === soldier.side)
    return refuse('not-an-enemy', rule, `${target.label} is on your own side.`);
  if (!target.alive) return refuse('target-dead', rule, `${target.label} is already dead.`);
  return (command.type === 'shoot' ? checkShoot : checkCharge)(state.field, soldier, target);
}

/** C12: only with the option, and only a pinned soldier. */
function checkRally(field: Field, soldier: Soldier): Refusal | undefined {
  if (!field.rally)
    return refuse('rally-not-allowed', 'C12', 'In this scenario, pins stay for the whole game.');
  return soldier.pins > 0
    ? undefined
    : refuse('not-pinned', 'C12', `${soldier.label} has no pins to rally off.`);
}
