// Plays the rest of the game in averages: each man's chance of being alive falls, turn by turn.
import { logistic } from '../../../engine/analysis/logistic.ts';
import type { Man, Sign, Survey } from './survey.ts';
import type { Weights } from './weights.ts';

/** In turns: how long the attacks that the table shows take to give way to fire at large, and that to fade out. */
const SHOWN_FOR = 2;
const HORIZON = 8;

export interface Fate {
  readonly man: Man;
  /** The chance that he is alive. */
  alive: number;
  /** In the turn being played: the chance that he gets to attack, and that no attack kills him. */
  attacking: number;
  spared: number;
}

/** Each man shares his best attack among his targets, favouring the best, and sets how likely each is to be spared. */
function aim(fates: readonly Fate[], evasion: number): void {
  for (const fate of fates) fate.spared = 1;
  for (const { man, attacking } of fates) {
    if (attacking === 0) continue;
    let all = 0;
    for (const { target, appeal } of man.attacks) all += appeal * (fates[target]?.alive ?? 0);
    const share = (attacking * man.bestAttack) / Math.max(all, 1);
    for (const { target, appeal } of man.attacks) {
      const victim = fates[target];
      if (!victim) continue;
      const movesFirst = victim.man.ready && !man.ready;
      victim.spared *= 1 - (share * appeal) / victim.man.stake / (movesFirst ? 1 + evasion : 1);
    }
  }
}

/** The attacks that the table shows, `turn` turns from now. Only so much of them, the `share`, comes about. */
function exchangeFire(
  survey: Survey,
  weights: Weights,
  fates: readonly Fate[],
  turn: number,
  share: number,
): void {
  const edge =
    turn > 0
      ? 0
      : weights.move * survey.mover * survey.lateness ** 2 +
        weights.initiative * survey.initiative * (1 - survey.lateness ** 2);
  const forestalled = weights.forestalled / (1 + weights.forestalled);
  for (const fate of fates) fate.attacking = turn > 0 || fate.man.ready ? share * fate.alive : 0;
  aim(fates, weights.evasion);
  // Those who are under fire may not live to attack, so it is all aimed again.
  for (const fate of fates)
    fate.attacking *= 1 - (1 - fate.spared) * Math.min(2 * forestalled * logistic(-fate.man.sign * edge), 1);
  aim(fates, weights.evasion);
  for (const fate of fates) fate.alive *= fate.spared;
}

/** The attacks of men who have yet to find their targets, spread over the whole of the other side. */
function fireAtLarge(
  survey: Survey,
  weights: Weights,
  fates: readonly Fate[],
  turn: number,
  share: number,
): void {
  const time = turn + 1 - survey.actedShare;
  const usualEdge = 1 + weights.lastWord * (1 - survey.actedShare);
  const fireOn = (sign: Sign): number => {
    let [fire, targets] = [0, 1];
    for (const { man, alive } of fates) {
      if (man.sign === sign) targets += alive;
      else if (turn > 1 || man.ready || !man.jammed) {
        const closing = 1 + (weights.remoteness * man.inchesToEnemy) / (survey.run * time);
        const edge = turn === 1 ? (1 + weights.lastWord * Number(man.ready)) / usualEdge : 1;
        fire += (alive * man.firepower * edge) / closing;
      }
    }
    return (share * weights.fireAtLarge * fire) / targets;
  };
  const [onFirst, onSecond] = [fireOn(1), fireOn(-1)];
  for (const fate of fates) {
    const { sign, frailty, shelter, inchesToEnemy } = fate.man;
    const safety = 1 + (weights.shelter * shelter + (weights.distance * inchesToEnemy) / survey.run) / time;
    fate.alive /= 1 + ((sign === 1 ? onFirst : onSecond) * frailty) / safety;
  }
}

/** Each man's chance of living to the end. Time is counted in men who have acted, so nothing jumps as a turn ends. */
export function fatesOf(survey: Survey, weights: Weights): Fate[] {
  const fates = survey.men.map((man) => ({ man, alive: 1, attacking: 0, spared: 1 }));
  const settled = 1 / (1 + weights.redeployment * survey.undeployed);
  const [now, later] = [weights.fireNow / (1 + weights.fireNow), weights.fireLater / (1 + weights.fireLater)];
  exchangeFire(survey, weights, fates, 0, settled * now);
  for (let turn = 1; turn <= Math.min(survey.turnsLeft, HORIZON); turn++) {
    const away = turn - survey.actedShare;
    const shown = Math.max(1 - away / SHOWN_FOR, 0);
    if (shown > 0)
      exchangeFire(survey, weights, fates, turn, settled * shown * (later + (now - later) * shown ** 2));
    fireAtLarge(survey, weights, fates, turn, (1 - shown) * (1 - away / HORIZON));
  }
  return fates;
}
