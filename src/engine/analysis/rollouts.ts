import type { Random } from '../chance/chance.ts';
import { decide } from '../game/decide.ts';
import type { Game } from '../game/game.ts';
import type { Shapes } from '../game/ruleset.ts';
import { sightOf } from '../game/secrets.ts';
import { errorOf, meanOf, sampleDeals, type Deal } from './sampling.ts';
import { winningChance } from './winning-chance.ts';

/** How much better one command is than another, in chance of winning. */
export interface Gain {
  readonly gain: number;
  /** The standard error that comes from sampling. */
  readonly error: number;
}

/** What is left of the judge's error, when it is asked only at the end of a rollout. */
export const ROLLOUT_NOISE = 0.02;

/** A rollout ends as a turn starts, where the judge errs least, once it has this many commands. */
const SHORTEST = 6;
/** It ends here even in the middle of a turn. */
const LONGEST = 24;
/** Deals are sampled this many at a time, and fewer than this prove nothing. */
const BATCH = 8;
/** A few rollouts can agree by chance, so their error allows for one more that differs by this much. */
const UNSEEN_SWING = 0.2;

/** A command that is about to be made. */
interface Move<T extends Shapes> {
  readonly game: Game<T>;
  readonly side: string;
  readonly command: T['command'];
  /** The move that always follows, if this one draws no card or die. */
  next?: Move<T>;
}

/** Compares two commands by letting tacticians play on from each, with the same luck, before the judge is asked. */
export class Rollouts<T extends Shapes = Shapes> {
  /** The commands that have been played so far. */
  private work = 0;
  /** How many turns start in a rollout. The first one settles it for the rest. */
  private horizon: number | undefined;

  constructor(
    private readonly game: Game<T>,
    private readonly side: string,
    private readonly random: Random,
  ) {}

  /**
   * What `rival` gains over `command`. It samples until about `work` commands have been played, or `isSettled` is
   * content. Undefined if that is too little work to tell.
   */
  compare(
    rival: T['command'],
    command: T['command'],
    work: number,
    isSettled: (found: Gain) => boolean,
  ): Gain | undefined {
    if (work < 2 * BATCH * SHORTEST) return undefined;
    const start = { game: this.game, side: this.side };
    const [usual, other]: [Move<T>, Move<T>] = [
      { ...start, command },
      { ...start, command: rival },
    ];
    const gains: number[] = [];
    const found = (): Gain => ({
      gain: meanOf(gains),
      error: Math.sqrt(errorOf(gains) ** 2 + (UNSEEN_SWING / gains.length) ** 2),
    });
    do {
      for (const deal of sampleDeals(BATCH, this.random)) {
        if (this.work >= work) return gains.length < BATCH ? undefined : found();
        const chance = this.playOn(usual, deal);
        gains.push(this.playOn(other, deal) - chance);
      }
    } while (!isSettled(found()));
    return found();
  }

  private playOn(first: Move<T>, deal: Deal): number {
    const { coach } = this.game.ruleset;
    let [move, turns] = [first, 0];
    const chance = deal((purpose) => `${turns} ${coach?.drawnFor(move.command, purpose)} ${purpose}`);
    for (let commands = 1; ; commands++) {
      if (move.next) {
        move = move.next;
        continue;
      }
      this.work++;
      const decision = decide({ ...move.game, undoable: null }, move, chance, this.game.createdAt);
      if (decision.refusal) throw new Error(`A rollout met an illegal command. ${decision.refusal.detail}`);
      const { game, facts } = decision;
      const startsTurn = facts.some(({ type }) => type === 'turn-started');
      if (startsTurn) turns++;
      if (startsTurn && commands >= SHORTEST) this.horizon ??= turns;
      const [side] = game.result ? [] : game.ruleset.toAct(game.state);
      if (side === undefined || turns === this.horizon || commands >= LONGEST)
        return winningChance(game, this.side);

      const next = {
        game,
        side,
        command: game.ruleset.bots.tactician.choose(sightOf(game, side), this.random),
      };
      if (game.draws === move.game.draws && !startsTurn) move.next = next;
      move = next;
    }
  }
}
