import type { z } from 'zod';
import type { Fault } from '../../validation/faults.ts';
import { FULL_DECK, type Card } from '../chance/cards.ts';
import type { Random } from '../chance/chance.ts';
import type { Trial } from '../luck/trial.ts';
import type { BotName, CommonEvent, EventSchemas, Result, Score, Secret } from './events.ts';
import type { Difference } from './house-rules.ts';
import type { PlanProgress, PlanWarning } from './planner.ts';
import type { Refusal } from './refusal.ts';

/** The types that one game fills in. Code that serves every game uses these bounds. */
export interface Shapes {
  scenario: { ruleset: string; name: string; description?: string | undefined };
  /** The full state, secrets included. It never leaves the server. */
  state: unknown;
  /** Every command, `concede` included, though the engine resolves that one. */
  command: { type: string };
  event: { type: string; data: object };
  /** The state as a caller may see it. */
  view: object;
  odds: object;
  form: { type: string };
  plan: object;
}

/** The cards that remain in each deck, in the order of `FULL_DECK`. No other order exists. */
export type Decks = Readonly<Record<string, readonly Card[]>>;

export interface Position<T extends Shapes = Shapes> {
  readonly state: T['state'];
  readonly decks: Decks;
}

type Declared<T extends Shapes> = { type: 'declared'; data: { side: string; command: T['command'] } };
type OfChance = Extract<
  CommonEvent,
  { type: 'card-flipped' | 'die-rolled' | 'deck-shuffled' | 'turn-started' }
>;

/** The events that a ruleset is shown: its own, and the common ones that happen on the table. */
export type TableEvent<T extends Shapes = Shapes> = (T['event'] | Declared<T> | OfChance) & {
  readonly secret?: Secret | null;
};

/** One event of a played game, with the position on either side of it. */
export interface Step<T extends Shapes = Shapes> {
  readonly seq: number;
  readonly before: Position<T>;
  readonly event: TableEvent<T>;
  readonly after: Position<T>;
}

/** What `resolve` plays on. Each event is folded at once, so `state` and `decks` are always current. */
export interface Table<T extends Shapes = Shapes> extends Position<T> {
  /** True after `finish`. Nothing more may happen. */
  readonly over: boolean;
  flip(deck: string, purpose: string): Card;
  /** Flips a card that only `holder` sees until the game is over. */
  deal(deck: string, purpose: string, holder: string): Card;
  shuffle(deck: string): void;
  roll(sides: number, purpose: string): number;
  startTurn(turn: number): void;
  emit(event: T['event']): void;
  finish(winner: string | null, reason: Result['reason']): void;
}

/** All that a bot is given: what the player in its seat could see, and the cards that they could count. */
export interface Sight<T extends Shapes = Shapes> {
  readonly scenario: T['scenario'];
  readonly side: string;
  readonly view: T['view'];
  readonly decks: Decks;
}

/**
 * How a game is played by post: a side leaves a plan, and the service plays it. `since` is all that happened after
 * they left it, so a plan keeps no cursor, and a crash cannot lose its place.
 */
export interface Planner<T extends Shapes = Shapes> {
  readonly schema: z.ZodObject & z.ZodType<T['plan']>;
  faults(position: Position<T>, side: string, plan: T['plan']): Fault[];
  /** For a plan with no faults. They refuse nothing, since the table may change before a step's moment. */
  warnings(position: Position<T>, side: string, plan: T['plan']): PlanWarning[];
  progress(side: string, plan: T['plan'], since: readonly Step<T>[]): PlanProgress;
  /** The legal command that a plan still in force makes, when it is `side`'s move. */
  next(now: Position<T>, side: string, plan: T['plan'], since: readonly Step<T>[]): T['command'];
}

/** One version of one game's rules. Nothing in it does I/O, reads a clock or draws its own chance. */
interface Rules<T extends Shapes> {
  readonly id: string;
  readonly version: number;
  readonly title: string;
  readonly decks: readonly string[];
  /** True when the legal moves would give a secret away, so that only the seat may ask for them. */
  readonly secretOptions: boolean;
  readonly schemas: {
    /** Shape alone, with no defaults and no limits: a stored scenario must parse for ever, and stay as written. */
    readonly scenario: z.ZodObject & z.ZodType<T['scenario']>;
    readonly command: z.ZodType<T['command']>;
    readonly events: EventSchemas;
    /** The fields of commands that can be secret, each optional. */
    readonly secrets: z.ZodRawShape;
    readonly view: z.ZodType<T['view']>;
    readonly odds: z.ZodType<T['odds']>;
    readonly form: z.ZodType<T['form']>;
  };

  /** Everything that makes a new scenario unplayable or too large. Stored games are never checked again. */
  faults(scenario: T['scenario']): Fault[];
  /** More limits, for a scenario as it is sent. One that is already stored can still be played past them. */
  uploadFaults?(scenario: T['scenario']): Fault[];
  /** The seats, in scenario order. */
  sides(scenario: T['scenario']): string[];
  sideName(scenario: T['scenario'], side: string): string;
  /** The cards that each deck starts with, in the order of `FULL_DECK`. All 54 if left out. */
  fullDeck?(scenario: T['scenario']): readonly Card[];
  /** In plain words, each way in which a scenario departs from the rulebook. */
  houseRules?(scenario: T['scenario']): Difference[];
  begin(scenario: T['scenario']): T['state'];

  /** Judges any command but `concede`, whoever's move it is. It cannot draw cards or dice. */
  check(position: Position<T>, side: string, command: T['command']): Refusal | undefined;
  /** Splits a command that is sealed. `{ ...open, ...secret }` is the command again. */
  seal(command: T['command']): { open: T['command']; secret: Secret } | undefined;
  /** Plays a command that passed `check`. Its `declared` event is already folded. */
  resolve(table: Table<T>, side: string, command: T['command']): void;
  /** Draws nothing and judges nothing, so that an old game still folds. It never mutates. */
  evolve(state: T['state'], event: TableEvent<T>): T['state'];

  toAct(state: T['state']): string[];
  scores(state: T['state']): Score[];
  /** Who wins when `side` concedes or runs out of time. */
  opponentOf(state: T['state'], side: string): string;
  /** Lists what may be seen by someone who knows the secrets of `sides`. */
  view(position: Position<T>, sides: readonly string[]): T['view'];
  /** The state that a view shows, which lacks only what its viewer may not know. */
  stateSeenIn(scenario: T['scenario'], view: T['view']): T['state'];
  /** The same table with `side` to act, for asking what it could do. A solo game has no need of it. */
  withMoveTo?(state: T['state'], side: string): T['state'];
  /** The card from a hand that an event shows to everyone, if it shows one. */
  cardShownBy?(event: TableEvent<T>): Card | undefined;

  /** Every command that can be listed and might be legal, bar `concede`. Those that pass `check` are the options. */
  candidates(position: Position<T>, side: string): T['command'][];
  /** The commands that cannot be listed: who may make them, and within what bounds. */
  forms(position: Position<T>, side: string): T['form'][];
  /** For a command that passed `check`. Null where no card is flipped. */
  odds(position: Position<T>, side: string, command: T['command']): T['odds'] | null;
  /** The trials among the steps of one command, which start with its `declared`. */
  trials(steps: readonly Step<T>[]): Trial[];
  readonly planner?: Planner<T>;
}

/** How a game is told. It is no part of a record, so it may change freely. */
interface Words<T extends Shapes> {
  /**
   * A short sentence for any event, which reads well after those of the same command. It tells a secret only
   * from `event.secret`, which is null for a reader who may not know it.
   */
  commentary(step: Step<T>): string;
  /**
   * For a real table: a sentence that says whose the next card or die is, and against whom. `events` are those of
   * the command so far, and `state` follows from them.
   */
  occasionOf?(state: T['state'], purpose: string, events: readonly TableEvent<T>[]): string | undefined;
  /** True for an event that a client needs, but that the commentary reads better without. */
  isRoutine(event: TableEvent<T>): boolean;
  /** True for an event that is worth telling live, but that a transcript omits because the next command implies it. */
  isImplied?(event: TableEvent<T>): boolean;
  /** True for an event in the middle of a command that begins a separate piece of action, such as an enemy's move. */
  startsPassage?(event: TableEvent<T>): boolean;
}

/** How a game is drawn. */
interface Pictures<T extends Shapes> {
  /**
   * The table as a spectator sees it. `action` is the events of the last command, with no secrets, and `ending`
   * says how the game ended, if it has.
   */
  boardSvg(
    scenario: T['scenario'],
    view: T['view'],
    action: readonly TableEvent<T>[],
    ending?: string,
  ): string;
  boardText(scenario: T['scenario'], view: T['view']): string;
}

/** Men of one side who fell at one place, which is measured from the table's bottom left. */
export interface Casualty {
  readonly side: string;
  readonly men: number;
  readonly x: number;
  readonly y: number;
}

/** One thing that a soldier or a unit did, such as a shot or a move, and what came of it. */
export interface Action {
  readonly side: string;
  readonly type: string;
  readonly weapon?: string | undefined;
  /** Of either side. */
  readonly casualties: readonly Casualty[];
  /** Whatever else it did, as amounts by their plural names, such as `{ pins: 2 }`. */
  readonly effects: Readonly<Record<string, number>>;
}

/** How simulated games are summed up for a scenario's author. */
export interface ActivityReader<T extends Shapes = Shapes> {
  /** The size of the table, and of the square cells in which casualties are counted. */
  grid(scenario: T['scenario']): { width: number; depth: number; cell: number };
  /** The actions among the steps of one command, which start with its `declared`. */
  actions(steps: readonly Step<T>[]): Action[];
}

/** How good a position is. It is an estimate, and no part of a record, so it may change freely. */
interface Judge<T extends Shapes> {
  /**
   * The chance that `side` wins an unfinished game, with a draw as a half, so that the two sides' chances sum to 1.
   * It reads only what the players could see, and in a solo game that includes the hand.
   */
  chance(position: Position<T>, side: string): number;
}

/** What a review and the master need, to find a better command and to tell of it. */
export interface Coach<T extends Shapes> {
  /** Other uses of whatever `command` spends, such as a soldier's activation, the likeliest first. Some may be illegal. */
  alternatives(position: Position<T>, side: string, command: T['command']): T['command'][];
  /** Whose card or die a command draws, such as a soldier's id. Two lines of play give each of them the same luck. */
  drawnFor(command: T['command'], purpose: string): string;
  /** How much work it is to look ahead here, where it is 1 in a scenario of the usual size. */
  size(position: Position<T>): number;
  /** A legal command in a few words, with no full stop. */
  describe(position: Position<T>, side: string, command: T['command']): string;
  /** A sentence on the odds of two legal commands, if either has any. */
  compare(position: Position<T>, better: T['command'], made: T['command']): string | undefined;
}

export interface Bot<T extends Shapes> {
  /** Asked only when it is the bot's move. The command is legal, and is never `concede`. */
  choose(sight: Sight<T>, random: Random): T['command'];
}

/** One version of one game. Its bots, judge, words and pictures are built on its rules, which use none of them. */
export interface Ruleset<T extends Shapes = Shapes> extends Rules<T> {
  /** The engine makes the master, from the tactician, the judge and the coach. */
  readonly bots: Record<Exclude<BotName, 'master'>, Bot<T>>;
  readonly judge: Judge<T>;
  /** Without one, the `candidates` are searched, and a command is told by its type. */
  readonly coach?: Coach<T>;
  readonly words: Words<T>;
  readonly pictures: Pictures<T>;
  readonly activity?: ActivityReader<T>;
}

/** Finds the rules that a game names. */
export type RulesetFinder = (id: string, version: number) => Ruleset | undefined;

/** A game's decks before any card is flipped. */
export function freshDecks<T extends Shapes>(
  ruleset: Ruleset<T>,
  scenario: T['scenario'],
): { fullDeck: readonly Card[]; decks: Decks } {
  const fullDeck = ruleset.fullDeck?.(scenario) ?? FULL_DECK;
  return { fullDeck, decks: Object.fromEntries(ruleset.decks.map((deck) => [deck, fullDeck])) };
}

/** What differs from the rulebook in a game, or in a scenario that is paired with its rules. */
export function houseRulesOf({
  ruleset,
  scenario,
}: {
  readonly ruleset: Ruleset;
  readonly scenario: Shapes['scenario'];
}): Difference[] {
  return ruleset.houseRules?.(scenario) ?? [];
}

export function remainingIn(decks: Decks, deck: string): readonly Card[] {
  const remaining = decks[deck];
  if (!remaining) throw new Error(`There is no deck called ${deck}.`);
  return remaining;
}
