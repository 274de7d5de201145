import { bestOf, topScorer } from '../../../engine/simulation/best.ts';
import type { Command } from '../commands.ts';
import { distance } from '../geometry/point.ts';
import { tallyIn } from '../options/odds.ts';
import { phasesAfter, type Phase } from '../phase.ts';
import { enemyOf } from '../scenario/field.ts';
import type { Position } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import { livingOf, readyOf, type State } from '../state.ts';
import { Firefight } from './firefight.ts';
import { bestRun, deployment, placing, type Choice } from './manoeuvre.ts';
import { turnsLeft, usefulness } from './worth.ts';

/** A larger force is thought about a few at a time, from the front line back. */
const WHOLE_FORCE = 16;
const FRONT_LINE = 3;
/** The least gain, in points, that is worth an activation. */
const WORTH_DOING = 0.02;

/**
 * Times each attack by weighing better odds against being shot first, and holds its runs until the twos, when they are surest and the enemy has
 * least left to answer with. It runs for cover, for targets, and to be on the objectives when the game ends.
 */
export function tacticianMove(position: Position, side: string): Command {
  const { state } = position;
  if (state.turn === 0) return deployment(state, side);
  if (state.placement) return placing(state, state.placement);

  const tally = tallyIn(position);
  const fight = new Firefight(state, tally);
  const ready = readyOf(state, side);
  const squad = livingOf(state, side).length > WHOLE_FORCE ? frontLine(state, side, ready) : ready;

  const attackBy = (soldier: Soldier, phase: Phase): Choice | undefined => {
    const best = topScorer(fight.attacksBy(soldier), (attack) => fight.gain(attack, phase));
    return best && fight.isDue(best.item, phase)
      ? { command: best.item.command, gain: best.score }
      : undefined;
  };
  const choiceFor = (soldier: Soldier): Choice | undefined => {
    const attack = attackBy(soldier, state.phase);
    if (!attack && state.phase !== '2') return undefined;
    const choices = [attack, recovery(state, soldier), bestRun(state, tally, soldier)];
    const best = bestOf(
      choices.filter((each) => each !== undefined),
      ({ gain }) => gain,
      WORTH_DOING,
    );
    return best === attack || state.phase === '2' ? best : undefined;
  };

  const choice = bestOf(
    squad.flatMap((soldier) => choiceFor(soldier) ?? []),
    urgency,
  );
  if (choice) return choice.command;

  const until = phasesAfter(state.phase).find(
    (phase) => phase === '2' || squad.some((each) => attackBy(each, phase)),
  );
  if (until) return { type: 'pass', until };
  // A pass might end the turn before those further back are thought about, so a man at the front stands fast.
  const [front] = squad;
  return front && ready.length > squad.length
    ? { type: 'run', soldier: front.id, to: front.at }
    : { type: 'pass' };
}

/** Attacks come first. Then whatever gives nothing away, so that runs meet an enemy who has already acted. */
function urgency({ command, gain }: Choice): number {
  if ('target' in command) return gain + 2;
  return command.type === 'run' ? gain : gain + 1;
}

function frontLine(state: State, side: string, ready: readonly Soldier[]): Soldier[] {
  const enemies = livingOf(state, enemyOf(state.field, side));
  return ready
    .map((soldier) => ({ soldier, inches: Math.min(...enemies.map(({ at }) => distance(at, soldier.at))) }))
    .sort((a, b) => a.inches - b.inches)
    .slice(0, FRONT_LINE)
    .map(({ soldier }) => soldier);
}

function recovery(state: State, soldier: Soldier): Choice | undefined {
  if (turnsLeft(state) === 0) return undefined;
  const use = usefulness(state, soldier);
  if (soldier.jammed) return { command: { type: 'unjam', soldier: soldier.id }, gain: use / 2 };
  if (!state.field.rally || soldier.pins === 0) return undefined;
  return {
    command: { type: 'rally', soldier: soldier.id },
    gain: usefulness(state, { ...soldier, pins: 0 }) - use,
  };
}
