import { endsGame, type Fact, type LoggedEvent } from '../game/events.ts';
import { advance, begin, hasEnded, type Game } from '../game/game.ts';
import type { Ruleset } from '../game/ruleset.ts';
import type { ChainFlaw } from '../record/chain.ts';
import { isObject, type GameRecord } from '../record/record.ts';
import { dealerFor, digestIn, seedsIn, type KnownSeeds } from './dealer.ts';
import { isHidden, mismatch } from './difference.ts';
import { opening } from './opening.ts';
import { messageOf } from './quoting.ts';
import { rulingOn, type Occasion } from './rulings.ts';

/** How far replay went, with nothing wrong. */
export interface Replayed {
  readonly flaw?: undefined;
  /** The game after the last command that was replayed whole. */
  readonly game: Game;
  /** The `seq` of the last event that was compared in full. */
  readonly upTo: number;
  readonly stop: 'last-event' | 'hidden-secret' | 'mid-command';
}

type Outcome = Replayed | { readonly flaw: ChainFlaw };

/** What the whole record claims, which may lie past a break in its chain. */
interface Claims {
  readonly ended: boolean;
  readonly seeds: KnownSeeds;
  readonly isFork: boolean;
}

/** Plays `events`, the part of `record` whose chain holds, again from the first, and compares each with what comes. */
export function replay(
  record: GameRecord<unknown>,
  events: readonly LoggedEvent[],
  first: LoggedEvent,
  ruleset: Ruleset,
  unrevealedSeed: string | null = null,
): Outcome {
  const opened = attempt(() => opening(record.gameId, ruleset, first));
  if (typeof opened === 'string') return { flaw: { seq: 1, why: opened } };
  const { id, setup } = opened.game;
  const claims = claimsOf(record, events, unrevealedSeed);

  let game = begin(id, ruleset, setup, first.at);
  for (let event = events[0]; event; event = events[game.head.seq]) {
    const start = game.head.seq;
    if (hasEnded(game)) return { flaw: { seq: event.seq, why: 'it comes after the end of the game' } };

    const inheriting = claims.isFork && game.parent === null;
    const { seeds } = claims;
    const chance = dealerFor(events, start, inheriting ? null : (seeds.get(game.commitment) ?? null));
    const occasion = { game, event, chance, inheriting, seeds };
    const ruling = start === 0 ? opened : attempt(() => rulingOn(occasion));
    if (typeof ruling === 'string') return { flaw: { seq: event.seq, why: ruling } };

    for (const [index, fact] of ruling.facts.entries()) {
      const upTo = start + index;
      const recorded = events[upTo];
      if (!recorded) return { game, upTo, stop: 'mid-command' };
      const why = attempt(() => flawIn(recorded, fact, claims, occasion));
      if (why !== undefined) return { flaw: { seq: recorded.seq, why } };
      if (isHidden(recorded)) return { game, upTo, stop: 'hidden-secret' };
    }
    game = advance(game, events.slice(start, start + ruling.facts.length));
  }
  return { game, upTo: game.head.seq, stop: 'last-event' };
}

/** The rules trust a scenario that the service has checked, and may throw on one that was forged. */
function attempt<Value>(rule: () => Value): Value | string {
  try {
    return rule();
  } catch (error) {
    return `the rules cannot play it (${messageOf(error)})`;
  }
}

function claimsOf(
  record: GameRecord<unknown>,
  events: readonly LoggedEvent[],
  unrevealedSeed: string | null,
): Claims {
  const claimed = record.events.filter(isObject);
  const endings = claimed.filter(({ type }) => type === 'game-finished' || type === 'game-cancelled');
  // Commands with no seats before them are a fork's, unless the record goes on to show that no `forked` came.
  const forks = claimed.some(({ type }) => type === 'forked');
  const mayFork = forks || !events.some((event) => event.type === 'seat-taken' || endsGame(event));
  const second = events[1]?.type;
  const ended = endings.length > 0;
  const latest = ended ? endings.map((ending) => digestIn(ending, 'seed')) : [unrevealedSeed];
  return {
    ended,
    seeds: seedsIn(
      claimed,
      latest.flatMap((seed) => seed ?? []),
    ),
    isFork: mayFork && (second === 'declared' || second === 'forked'),
  };
}

function flawIn(
  event: LoggedEvent,
  fact: Fact,
  { ended }: Claims,
  { game, inheriting, chance: { seed } }: Occasion,
): string | undefined {
  if (endsGame(fact) && endsGame(event)) {
    if (inheriting) return 'a fork cannot inherit the end of a game';
    if (game.commitment !== null && seed === null) return 'its seed does not match the commitment';
  }
  const why = mismatch(event, fact, seed !== null);
  return why ?? (ended && isHidden(event) ? 'the game has ended, but its secret is withheld' : undefined);
}
