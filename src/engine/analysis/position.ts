import { z } from 'zod';
import { listed } from '../../text/words.ts';
import { parse } from '../../validation/faults.ts';
import { cardSchema, type Card } from '../chance/cards.ts';
import { quickChance, quickRandom, reported, type Chance, type Random } from '../chance/chance.ts';
import { decide, judge } from '../game/decide.ts';
import { BOT_NAMES, type BotName, type Fact, type Result } from '../game/events.ts';
import type { Game } from '../game/game.ts';
import { choicesOf } from '../game/options.ts';
import type { Refusal } from '../game/refusal.ts';
import type { Decks, Shapes } from '../game/ruleset.ts';
import { sightOf } from '../game/secrets.ts';
import { botMove } from '../simulation/playout.ts';
import { everyFall } from './outcomes.ts';
import { invalid, RulesError } from './rules-error.ts';
import { winningChance } from './winning-chance.ts';

/** A run of 3D6 has fewer ways to fall than this, and a burst of three cards has more. */
const USUAL_LIMIT = 20_000;

const givenSchema = z.object({
  cards: z.array(cardSchema).default([]),
  dice: z.array(z.number()).default([]),
});

/** The side that acts. The default is the one whose move it is. */
interface BySide {
  readonly side?: string | undefined;
}

/** The cards and dice that a command meets, or a generator to draw them with. */
export interface PlayOptions extends BySide {
  readonly cards?: readonly string[] | undefined;
  readonly dice?: readonly number[] | undefined;
  readonly random?: Random | undefined;
}

export interface Outcome<T extends Shapes = Shapes> {
  readonly probability: number;
  /** Its decks are as one of the falls that lead here left them: that of `cards` and `dice`. */
  readonly position: Position<T>;
  readonly cards: readonly Card[];
  readonly dice: readonly number[];
}

/** A moment of a game. It never changes: playing a command gives another. */
export class Position<T extends Shapes = Shapes> {
  readonly #game: Game<T>;
  #state: T['view'] | undefined;

  /** Programs get one from `fromScenario`, `fromRecord` or `fromGame`. */
  constructor(
    game: Game<T>,
    /** What the command that led here did. */
    readonly events: readonly Fact[] = [],
  ) {
    this.#game = game;
  }

  get scenario(): T['scenario'] {
    return this.#game.scenario;
  }

  get sides(): string[] {
    return this.#game.seats.map(({ side }) => side);
  }

  /** The table, as the API's `state`. */
  get state(): T['view'] {
    return (this.#state ??= this.#game.ruleset.view(this.#game, this.sides));
  }

  /** The cards that remain in each deck. They are in no order of play, since none exists. */
  get decks(): Decks {
    return this.#game.decks;
  }

  /** Empty once the game is over. */
  get toAct(): readonly string[] {
    return this.#game.toAct;
  }

  get result(): Result | null {
    return this.#game.result;
  }

  /** Every legal command that can be listed, with its odds and with `concede` last, and `forms` for the rest. */
  options({ side }: BySide = {}): {
    options: { command: T['command']; odds: T['odds'] | null }[];
    forms: T['form'][];
  } {
    return choicesOf(this.#game, this.#side(side));
  }

  /** Why the rules refuse a command, or undefined if they allow it. */
  check(command: T['command'], { side }: BySide = {}): Refusal | undefined {
    return this.#whyOver() ?? judge(this.#game, this.#side(side), this.#parsed(command));
  }

  play(command: T['command'], { side, random, ...given }: PlayOptions = {}): Position<T> {
    if (random && (given.cards ?? given.dice))
      throw invalid('Give `random`, or `cards` and `dice`, and not both.');
    if (random) return this.#after(this.#side(side), this.#parsed(command), quickChance(random));
    const read = parse(givenSchema, given);
    if (read.faults) throw invalid('Those are not cards and dice.', read.faults);
    return this.#after(this.#side(side), this.#parsed(command), reported(read.value.cards, read.value.dice));
  }

  /**
   * Each table that a command can leave, with its exact probability, the likeliest first. Null if its cards and dice
   * can fall in more than `limit` ways.
   */
  outcomes(
    command: T['command'],
    { side, limit = USUAL_LIMIT }: BySide & { readonly limit?: number } = {},
  ): Outcome<T>[] | null {
    const [actor, parsed] = [this.#side(side), this.#parsed(command)];
    const falls = everyFall((chance) => this.#after(actor, parsed, chance), limit);
    if (!falls) return null;
    const byTable = new Map<string, Outcome<T>>();
    for (const { value: position, ...fall } of falls) {
      const table = JSON.stringify([position.state, position.result]);
      const first = byTable.get(table) ?? { ...fall, position, probability: 0 };
      byTable.set(table, { ...first, probability: first.probability + fall.probability });
    }
    return [...byTable.values()].sort((a, b) => b.probability - a.probability);
  }

  /** The judge's estimate of the side's chance of winning, with a draw as a half. It is exact once the game is over. */
  chance({ side }: BySide = {}): number {
    return winningChance(this.#game, this.#side(side));
  }

  /** The same table, as though it were `side`'s move. Its `options` are what that side could do from here. */
  withMoveTo(side: string): Position<T> {
    const game = this.#game;
    const actor = this.#side(side);
    if (game.status !== 'active' || game.toAct.includes(actor)) return this;
    const state = game.ruleset.withMoveTo?.(game.state, actor);
    if (state === undefined) throw invalid(`In ${game.ruleset.title}, the move cannot be handed over.`);
    return new Position({ ...game, state, toAct: game.ruleset.toAct(state) });
  }

  /** The command that a built-in bot would make for the side whose move it is. */
  ask(bot: BotName, { random = quickRandom('') }: { readonly random?: Random } = {}): T['command'] {
    if (!BOT_NAMES.includes(bot)) throw invalid(`The built-in bots are ${listed(BOT_NAMES)}.`);
    const over = this.#whyOver();
    if (over) throw new RulesError(over);
    return botMove(this.#game.ruleset, bot, sightOf(this.#game, this.#side(undefined)), random);
  }

  #after(side: string, command: T['command'], chance: Chance): Position<T> {
    const over = this.#whyOver();
    if (over) throw new RulesError(over);
    // Nothing here is taken back, so the positions before are not kept.
    const decision = decide(
      { ...this.#game, undoable: null },
      { side, command },
      chance,
      this.#game.createdAt,
    );
    if (decision.refusal) throw new RulesError(decision.refusal);
    return new Position(decision.game, decision.facts);
  }

  #whyOver(): Refusal | undefined {
    const { status } = this.#game;
    return status === 'active' ? undefined : { code: 'wrong-status', detail: `The game is ${status}.` };
  }

  #side(side: string | undefined): string {
    const { sides } = this;
    const chosen = side ?? this.toAct[0] ?? sides[0] ?? '';
    if (!sides.includes(chosen))
      throw invalid(`"${chosen}" is not a side of this game, which has ${listed(sides)}.`);
    return chosen;
  }

  #parsed(command: unknown): T['command'] {
    const read = parse(this.#game.ruleset.schemas.command, command);
    if (read.faults) throw invalid(`That is not a command of ${this.#game.ruleset.title}.`, read.faults);
    return read.value;
  }
}
