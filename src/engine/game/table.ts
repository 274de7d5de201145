import type { Card } from '../chance/cards.ts';
import type { Chance } from '../chance/chance.ts';
import type { CommonEvent, Fact, Result, Secret } from './events.ts';
import { evolve, hasEnded, type Draft, type Game } from './game.ts';
import { remainingIn, type Decks, type Shapes, type Table } from './ruleset.ts';

/** What was decided, and the game that it leaves. The game's `head` has not moved: the facts are not yet chained. */
export interface Decision<T extends Shapes = Shapes> {
  readonly game: Game<T>;
  readonly facts: readonly Fact[];
}

/** Writes down what happens to a game, folding each event as it goes. */
export class EventWriter<T extends Shapes = Shapes> implements Decision<T> {
  readonly game: Draft<T>;
  readonly facts: Fact[] = [];

  constructor(
    game: Game<T>,
    private readonly at: string,
  ) {
    this.game = { ...game };
  }

  get over(): boolean {
    return hasEnded(this.game);
  }

  copy(fact: Fact): void {
    if (this.over) throw new Error(`Nothing follows the end of a game, but ${fact.type} did.`);
    this.facts.push(fact);
    evolve(this.game, fact, { seq: this.game.head.seq + this.facts.length, at: this.at });
  }

  write(event: CommonEvent & { secret?: Secret }): void {
    this.copy(event);
  }

  askNext(): void {
    this.write({ type: 'to-act', data: { toAct: this.game.ruleset.toAct(this.game.state) } });
  }

  declareResult(winner: string | null, reason: Result['reason'], seed: string | null): void {
    const scores = this.game.ruleset.scores(this.game.state);
    this.write({ type: 'game-finished', data: { result: { winner, reason, scores }, seed } });
  }
}

/** The table that a ruleset resolves one command on. */
export class GameTable<T extends Shapes = Shapes> extends EventWriter<T> implements Table<T> {
  constructor(
    game: Game<T>,
    private readonly chance: Chance,
    at: string,
  ) {
    super(game, at);
  }

  get state(): T['state'] {
    return this.game.state;
  }

  get decks(): Decks {
    return this.game.decks;
  }

  flip(deck: string, purpose: string): Card {
    const card = this.draw(deck, purpose);
    this.write({ type: 'card-flipped', data: { deck, purpose, card } });
    return card;
  }

  deal(deck: string, purpose: string, holder: string): Card {
    const card = this.draw(deck, purpose);
    this.write({ type: 'card-flipped', data: { deck, purpose, holder }, secret: { card } });
    return card;
  }

  shuffle(deck: string): void {
    this.write({ type: 'deck-shuffled', data: { deck } });
  }

  roll(sides: number, purpose: string): number {
    const face = this.chance.die(this.game, sides, purpose);
    this.write({ type: 'die-rolled', data: { sides, purpose, face } });
    return face;
  }

  startTurn(turn: number): void {
    this.write({ type: 'turn-started', data: { turn } });
  }

  emit(event: T['event']): void {
    this.copy(event);
  }

  finish(winner: string | null, reason: Result['reason']): void {
    this.declareResult(winner, reason, this.chance.seed);
  }

  private draw(deck: string, purpose: string): Card {
    return this.chance.card(this.game, deck, remainingIn(this.decks, deck), purpose);
  }
}
