import type { BotName, LoggedEvent } from '../game/events.ts';
import { advance, begin, hasEnded, type Game, type Seat } from '../game/game.ts';
import { addLuck, luckIn, measured, type MeasuredLuck, type PlayerLuck } from './player-luck.ts';
import { TrialLog } from './trial-log.ts';
import type { Trial } from './trial.ts';

/** If everyone is honest, the chance that anyone at all is flagged is at most this. */
const THRESHOLD = 0.01;

/** A person or a bot. */
interface Holder {
  readonly playerId: string | null;
  readonly bot: BotName | null;
}

export interface AuditedPlayer extends Holder, MeasuredLuck {
  /** The same bound for anyone among this many players, which is Bonferroni's. */
  readonly adjustedProbability: number;
  readonly flagged: boolean;
}

export interface LuckFindings {
  readonly games: number;
  readonly threshold: number;
  /** The least likely first. */
  readonly players: readonly AuditedPlayer[];
}

const keyOf = ({ playerId, bot }: Holder): string => JSON.stringify([playerId, bot]);

/** The trials that a game's own seed dealt. Those that a fork inherits belong to its parent, and its parent's players. */
function ownTrials({ id, ruleset, setup, createdAt }: Game, events: readonly LoggedEvent[]): Trial[] {
  const inherited = events.findIndex(({ type }) => type === 'forked') + 1;
  const start = advance(begin(id, ruleset, setup, createdAt), events.slice(0, inherited));
  return new TrialLog(start).add(events.slice(inherited)).trials;
}

/** Adds up each player's luck over many games, to find any who seem to have known the cards. */
export class LuckAudit {
  private readonly gameIds = new Set<string>();
  private readonly players = new Map<string, Holder & { luck: PlayerLuck }>();

  /** Takes a game whose record has no flaw. It counts once, and only if it has ended, which reveals its seed. */
  addRecord(game: Game, events: readonly LoggedEvent[]): void {
    if (!hasEnded(game) || game.setup.chance !== 'seeded' || this.gameIds.has(game.id)) return;
    // The verifier accepts a scenario of any size, but the odds can be worked out only within the limits.
    if (game.ruleset.faults(game.scenario).length > 0) return;
    const seats = game.seats.filter(({ status }) => status === 'taken');
    this.addGame(game.id, seats, ownTrials(game, events));
  }

  addGame(id: string, seats: readonly Omit<Seat, 'status'>[], trials: readonly Trial[]): void {
    this.gameIds.add(id);
    for (const [key, { playerId, bot }] of new Map(seats.map((seat) => [keyOf(seat), seat]))) {
      const sides = seats.filter((seat) => keyOf(seat) === key).map(({ side }) => side);
      const luck = luckIn(trials, sides);
      const earlier = this.players.get(key)?.luck;
      this.players.set(key, { playerId, bot, luck: earlier ? addLuck(earlier, luck) : luck });
    }
  }

  findings(): LuckFindings {
    const players = [...this.players.values()].map(({ luck, ...holder }) => {
      const figures = measured(luck);
      const adjustedProbability = Math.min(figures.probability * this.players.size, 1);
      return { ...holder, ...figures, adjustedProbability, flagged: adjustedProbability <= THRESHOLD };
    });
    const gain = ({ actual, expected }: AuditedPlayer): number => actual - expected;
    return {
      games: this.gameIds.size,
      threshold: THRESHOLD,
      players: players.sort((a, b) => a.probability - b.probability || gain(b) - gain(a)),
    };
  }
}
