import { aChanceOf, percent } from '../../../text/words.ts';
import { attacksBy } from '../bots/attacks.ts';
import type { Command, CommandOf } from '../commands.ts';
import { rounded, type Point } from '../geometry/point.ts';
import { odds } from '../options/odds.ts';
import { tallyOf } from '../options/tally.ts';
import { enemyOf } from '../scenario/field.ts';
import type { Position } from '../shapes.ts';
import { livingOf, soldierOf } from '../state.ts';
import { withSoldier } from './ground.ts';

/** Two places differ in danger only if they differ by this much. */
const SAFER = 0.1;

/** "a 41% chance of a kill". Undefined for a command that flips no card. */
function prospectOf(position: Position, command: Command): string | undefined {
  const chances = odds(position, command);
  if (!chances) return undefined;
  if (command.type === 'run') return `${aChanceOf(chances.success)} of passing its test`;
  const risk = chances.death > 0 ? ` and ${aChanceOf(chances.death)} of death` : '';
  return `${aChanceOf(chances.kill)} of a kill${risk}`;
}

/** The best chance that any one enemy would have of killing a soldier at a place, in the twos. */
function dangerAt(position: Position, id: string, at: Point): number {
  const { state } = withSoldier(position, id, { at: rounded(at) });
  const soldier = soldierOf(state, id);
  const attacks = livingOf(state, enemyOf(state.field, soldier.side)).flatMap((enemy) =>
    attacksBy(state, tallyOf(state.field.rules.fullDeck), enemy, [soldier]),
  );
  return Math.max(0, ...attacks.map(({ prospect }) => prospect('2').kill));
}

/** Says so if a run leads into more danger than the better command. */
function exposureOf(position: Position, better: Command, made: CommandOf<'run'>): string | undefined {
  const { id, at, label } = soldierOf(position.state, made.soldier);
  const instead = better.type === 'run' && better.soldier === id ? better.to : undefined;
  const [there, elsewhere] = [dangerAt(position, id, made.to), dangerAt(position, id, instead ?? at)];
  if (there - elsewhere < SAFER) return undefined;
  const other = instead ? 'at the end of the better run' : 'where he stood';
  return `At the end of this run, an enemy had ${aChanceOf(there)} of killing ${label}; ${other}, ${percent(elsewhere)}.`;
}

export function compare(position: Position, better: Command, made: Command): string | undefined {
  const { state } = position;
  const had = prospectOf(position, made);
  const kind = made.type === 'shoot' ? 'shot' : made.type;
  if ('target' in better) {
    const attack = `${better.type === 'shoot' ? 'Firing at' : 'Charging'} ${soldierOf(state, better.target).label}`;
    const against = 'target' in made ? `; this ${kind} had ${had}` : '';
    return `${attack} had ${prospectOf(position, better)}${against}.`;
  }
  if (had && better.type === 'pass' && state.phase !== '2')
    return `This ${kind} had ${had}, and a later phase needs a lower card.`;
  if (made.type === 'run') return exposureOf(position, better, made);
  return had && `This ${kind} had ${had}.`;
}
