import type { Chance, Random } from '../chance/chance.ts';
import { decide, judge } from '../game/decide.ts';
import type { Game } from '../game/game.ts';
import type { Shapes } from '../game/ruleset.ts';
import { jcs } from '../record/digest.ts';
import { everyFall } from './outcomes.ts';
import type { Gain } from './rollouts.ts';
import { errorOf, meanOf, sampleDeals, sumOf, type Deal } from './sampling.ts';
import { winningChance } from './winning-chance.ts';

/** A command that does better than another. Its gain is over 0. */
interface Improvement<T extends Shapes = Shapes> extends Gain {
  readonly command: T['command'];
}

/** Where the judge prefers a rival to the tactician's move by less than this, rollouts seldom bear it out. */
export const JUDGE_NOISE = 0.08;

/** The fewest deals that a command is sifted on. */
const FEWEST_DEALS = 4;
/** The share of a search that sifts the rivals. The rest measures the one that is left. */
const SIFTING = 0.6;

function roundsFor(commands: number): number {
  return commands <= 1 ? 0 : 1 + roundsFor(Math.ceil(commands / 3));
}

/** Weighs one side's commands by the judge's opinion of the positions that they lead to. */
export class Lookahead<T extends Shapes = Shapes> {
  private readonly game: Game<T>;
  /** What each command that draws no card or die leads to. */
  private readonly certain = new Map<T['command'], number>();

  constructor(
    game: Game<T>,
    private readonly side: string,
    private readonly random: Random,
  ) {
    this.game = { ...game, undoable: null };
  }

  /** The side's chance once it has made a command. It is exact if the cards and dice can fall in at most `trials` ways. */
  expected(command: T['command'], trials: number): number {
    const falls = everyFall((chance) => this.after(command, chance), trials);
    if (!falls) return meanOf(this.chances(command, sampleDeals(trials, this.random)));
    const chance = sumOf(
      falls.map(({ probability, value }) => probability * winningChance(value, this.side)),
    );
    // Rounding can take the probabilities just past 1.
    return Math.min(chance, 1);
  }

  /**
   * The best of `ideas` and of the coach's alternatives, if it beats `command`. About `trials` positions are judged.
   * The winner of a sifting has been lucky in it, so its gain is measured on new deals.
   */
  improve(command: T['command'], ideas: readonly T['command'][], trials: number): Improvement<T> | undefined {
    const sifting = trials * SIFTING;
    const rival = this.sift(this.rivalsOf(command, ideas, sifting / 2), sifting);
    if (!rival) return undefined;
    const deals = sampleDeals(Math.max(Math.floor((trials - sifting) / 2), FEWEST_DEALS), this.random);
    const usual = this.chances(command, deals);
    const gains = this.chances(rival, deals).map((chance, index) => chance - (usual[index] ?? 0));
    const gain = meanOf(gains);
    return gain > 0 ? { command: rival, gain, error: errorOf(gains) } : undefined;
  }

  /** The first `most` of the other legal commands that are worth weighing, each once. */
  private rivalsOf(command: T['command'], ideas: readonly T['command'][], most: number): T['command'][] {
    const { game, side } = this;
    const { coach } = game.ruleset;
    const others = coach?.alternatives(game, side, command) ?? game.ruleset.candidates(game, side);
    const seen = new Set([jcs(command)]);
    const rivals: T['command'][] = [];
    for (const rival of [...ideas, ...others]) {
      if (rivals.length >= most) break;
      const key = jcs(rival);
      if (!seen.has(key) && !judge(game, side, rival)) rivals.push(rival);
      seen.add(key);
    }
    return rivals;
  }

  /** Successive halving, with each round keeping the best third. The first of equals is kept. */
  private sift(commands: readonly T['command'][], trials: number): T['command'] | undefined {
    const rounds = roundsFor(commands.length);
    let field = commands.map((command) => ({ command, total: 0 }));
    while (field.length > 1) {
      const count = Math.max(Math.floor(trials / rounds / field.length), FEWEST_DEALS);
      const deals = sampleDeals(count, this.random);
      field = field
        .map(({ command, total }) => ({ command, total: total + sumOf(this.chances(command, deals)) }))
        .sort((a, b) => b.total - a.total)
        .slice(0, Math.ceil(field.length / 3));
    }
    return field[0]?.command;
  }

  private chances(command: T['command'], deals: readonly Deal[]): number[] {
    return deals.map((deal) => {
      const known = this.certain.get(command);
      if (known !== undefined) return known;
      const after = this.after(command, deal());
      const chance = winningChance(after, this.side);
      // A game's count of draws is replaced whenever a card or a die is drawn.
      if (after.draws === this.game.draws) this.certain.set(command, chance);
      return chance;
    });
  }

  private after(command: T['command'], chance: Chance): Game<T> {
    const decision = decide(this.game, { side: this.side, command }, chance, this.game.createdAt);
    if (decision.refusal) throw new Error(`An illegal command cannot be weighed. ${decision.refusal.detail}`);
    return decision.game;
  }
}
