import type { Dealt } from '../chance/chance.ts';
import { NO_EVENTS, type Head } from '../record/chain.ts';
import {
  isEvent,
  type BotName,
  type CommonEvent,
  type DataOf,
  type Fact,
  type LoggedEvent,
  type Result,
  type Secret,
  type Setup,
} from './events.ts';
import {
  freshDecks,
  remainingIn,
  type Position,
  type Ruleset,
  type RulesetFinder,
  type Shapes,
} from './ruleset.ts';

export const STATUSES = ['open', 'active', 'finished', 'cancelled'] as const;
export type Status = (typeof STATUSES)[number];

export interface Seat {
  readonly side: string;
  readonly status: 'open' | 'reserved' | 'taken';
  /** Who holds it, or whom it is reserved for. */
  readonly playerId: string | null;
  readonly bot: BotName | null;
  /** Set once its player signs what they do. */
  readonly publicKey?: string;
}

/** A command that can still be taken back, with the position that it was made in. */
export interface Undoable<T extends Shapes = Shapes> extends Position<T> {
  /** That of its `declared`. */
  readonly seq: number;
  readonly earlier: Undoable<T> | null;
  /** How many there are, with those that are earlier. */
  readonly count: number;
}

/** A game is the fold of its events. It holds every secret, so it is never sent anywhere. */
export interface Game<T extends Shapes = Shapes> extends Position<T>, Dealt {
  readonly ruleset: Ruleset<T>;
  readonly setup: Setup;
  readonly scenario: T['scenario'];
  readonly createdAt: string;
  readonly status: Status;
  readonly seats: readonly Seat[];
  /** Empty unless the game is active. */
  readonly toAct: readonly string[];
  /** The time of the last `to-act`. */
  readonly askedAt: string;
  readonly result: Result | null;
  readonly parent: DataOf<'forked'>['parent'] | null;
  /** True in a fork whose inherited commands hold a secret, such as its parent's hand. */
  readonly inheritsSecrets: boolean;
  /** Of the seed that deals now. Null in a reported game. */
  readonly commitment: string | null;
  /** Those of the seeds that a renewed deal has replaced. */
  readonly pastCommitments: readonly (string | null)[];
  /** The sides that have given no entropy since the deal was renewed. Empty if it never was. */
  readonly entropyWanted: readonly string[];
  /** The last command that stands. Null unless the game is reported, and has not ended. */
  readonly undoable: Undoable<T> | null;
  /** The side that is waiting for its opponent to agree to take that command back. */
  readonly undoRequestedBy: string | null;
  readonly head: Head;
}

/** A game being folded. One copy takes many events, which is what makes a fold cheap. */
export type Draft<T extends Shapes = Shapes> = { -readonly [Field in keyof Game<T>]: Game<T>[Field] };

/** The game as its `game-created` leaves it, before that event is chained. */
export function begin<T extends Shapes>(id: string, ruleset: Ruleset<T>, setup: Setup, at: string): Game<T> {
  // A scenario is parsed before it is logged, and the hash chain shows that it has not changed since.
  const scenario = setup.scenario as T['scenario'];
  return {
    id,
    ruleset,
    setup,
    scenario,
    createdAt: at,
    status: 'open',
    seats: ruleset.sides(scenario).map((side) => {
      const playerId = setup.reservations.find((reservation) => reservation.side === side)?.playerId ?? null;
      return { side, status: playerId === null ? 'open' : 'reserved', playerId, bot: null };
    }),
    toAct: [],
    askedAt: at,
    result: null,
    parent: null,
    inheritsSecrets: false,
    commitment: setup.commitment,
    pastCommitments: [],
    entropyWanted: [],
    undoable: null,
    undoRequestedBy: null,
    entropy: [],
    draws: {},
    ...freshDecks(ruleset, scenario),
    state: ruleset.begin(scenario),
    head: NO_EVENTS,
  };
}

const OFF_TABLE = new Set([
  'game-created',
  'seat-taken',
  'seat-declined',
  'key-added',
  'to-act',
  'undo-requested',
  'undo-declined',
  'command-undone',
  'timed-out',
  'forked',
  'deal-renewed',
  'game-finished',
  'game-cancelled',
]);

/** True for the events that a ruleset is shown. */
export function isOnTable(event: Fact): boolean {
  return !OFF_TABLE.has(event.type);
}

/** Folds one event into `game`, replacing its fields and mutating nothing that they point to. */
export function evolve<T extends Shapes>(
  game: Draft<T>,
  fact: Fact,
  { seq, at }: Pick<Head, 'seq' | 'at'>,
): void {
  const event = fact as CommonEvent & { secret?: Secret | null };
  // Only a fork has commands before its seats are taken.
  if (game.status === 'open' && event.secret) game.inheritsSecrets = true;
  switch (event.type) {
    case 'declared':
      if (event.data.entropy !== undefined) addEntropy(game, event.data.side, event.data.entropy);
      if (game.setup.chance === 'reported') keepPosition(game, seq);
      game.undoRequestedBy = null;
      break;
    case 'card-flipped': {
      const { deck } = event.data;
      const card = event.data.card ?? event.secret?.card;
      const remaining = remainingIn(game.decks, deck);
      const index = card === undefined ? -1 : remaining.indexOf(card);
      if (index < 0) throw new Error(`The card is hidden, or is not in the ${deck} deck.`);
      game.decks = { ...game.decks, [deck]: remaining.toSpliced(index, 1) };
      countDraw(game, deck);
      break;
    }
    case 'die-rolled':
      countDraw(game, 'dice');
      break;
    case 'deck-shuffled':
      game.decks = { ...game.decks, [event.data.deck]: game.fullDeck };
      break;
    case 'to-act':
      if (game.status === 'active') game.toAct = event.data.toAct;
      game.askedAt = at;
      return;
    case 'undo-requested':
      game.undoRequestedBy = event.data.side;
      return;
    case 'undo-declined':
      game.undoRequestedBy = null;
      return;
    case 'command-undone':
      return restorePosition(game);
    case 'seat-taken':
      game.seats = game.seats.map((seat) =>
        seat.side === event.data.side ? { ...event.data, status: 'taken' } : seat,
      );
      if (game.seats.every((seat) => seat.status === 'taken')) game.status = 'active';
      return;
    case 'key-added':
      game.seats = game.seats.map((seat) =>
        seat.side === event.data.side ? { ...seat, publicKey: event.data.publicKey } : seat,
      );
      return;
    case 'forked':
      game.parent = event.data.parent;
      game.entropy = [];
      game.draws = {};
      return;
    case 'deal-renewed':
      game.pastCommitments = [...game.pastCommitments, game.commitment];
      game.commitment = event.data.commitment;
      game.entropyWanted = game.seats.map(({ side }) => side);
      game.entropy = [];
      game.draws = {};
      return;
    case 'game-finished':
      game.result = event.data.result;
      return end(game, 'finished');
    case 'game-cancelled':
      return end(game, 'cancelled');
    case 'game-created':
    case 'seat-declined':
    case 'timed-out':
      return;
  }
  game.state = game.ruleset.evolve(game.state, fact);
}

function addEntropy<T extends Shapes>(game: Draft<T>, side: string, entropy: string): void {
  game.entropy = [...game.entropy, entropy];
  game.entropyWanted = game.entropyWanted.filter((each) => each !== side);
}

function keepPosition<T extends Shapes>(game: Draft<T>, seq: number): void {
  const { state, decks, undoable: earlier } = game;
  game.undoable = { seq, state, decks, earlier, count: (earlier?.count ?? 0) + 1 };
}

function restorePosition<T extends Shapes>(game: Draft<T>): void {
  if (!game.undoable) throw new Error('There is no command to take back.');
  game.state = game.undoable.state;
  game.decks = game.undoable.decks;
  game.undoable = game.undoable.earlier;
  game.undoRequestedBy = null;
}

function end<T extends Shapes>(game: Draft<T>, status: Status): void {
  game.status = status;
  game.toAct = [];
  game.undoable = null;
  game.undoRequestedBy = null;
}

function countDraw(game: { draws: Dealt['draws'] }, source: string): void {
  game.draws = { ...game.draws, [source]: (game.draws[source] ?? 0) + 1 };
}

export function headOf({ seq, hash, at }: LoggedEvent): Head {
  return { seq, hash, at };
}

/** The game after some more of its events. */
export function advance<T extends Shapes>(game: Game<T>, events: readonly LoggedEvent[]): Game<T> {
  const last = events.at(-1);
  if (!last) return game;
  const draft: Draft<T> = { ...game, head: headOf(last) };
  for (const event of events) evolve(draft, event, event);
  return draft;
}

/** The game that a log, from its first event, amounts to. */
export function fold(id: string, events: readonly LoggedEvent[], find: RulesetFinder): Game {
  const [first] = events;
  if (!first || !isEvent(first, 'game-created')) throw new Error('A game starts with game-created.');
  const { ruleset: name, rulesVersion } = first.data;
  const ruleset = find(name, rulesVersion);
  if (!ruleset) throw new Error(`Version ${rulesVersion} of ${name} is not known.`);
  return advance(begin(id, ruleset, first.data, first.at), events);
}

export function hasEnded(game: { readonly status: Status }): boolean {
  return game.status === 'finished' || game.status === 'cancelled';
}

export function keyOf({ seats }: Pick<Game, 'seats'>, side: string): string | undefined {
  return seats.find((seat) => seat.side === side)?.publicKey;
}
