import type { Result } from '../game/events.ts';
import type { Ruleset } from '../game/ruleset.ts';
import type { Played, Simulation } from './simulation.ts';
import { rateOf, spreadOf, type Rate, type Spread } from './statistics.ts';

/** How one side, or one bot, did in the seats that it held. */
export interface Showing {
  readonly games: number;
  readonly wins: Rate;
  readonly score: Spread;
}

export interface Balance {
  readonly scenario: string;
  readonly ruleset: string;
  readonly rulesVersion: number;
  readonly seed: string;
  readonly games: number;
  readonly sides: readonly (Showing & { readonly side: string; readonly name: string })[];
  /** A bot that played itself is counted in both seats. */
  readonly bots: readonly (Showing & { readonly bot: string })[];
  readonly draws: Rate;
  readonly turns: Spread;
  readonly commands: Spread;
  /** The commonest first. */
  readonly endings: readonly (Rate & { readonly reason: Result['reason'] })[];
}

/** Sums up one game or more. Nothing in it depends on their order. */
export function balanceOf(ruleset: Ruleset, simulation: Simulation, played: readonly Played[]): Balance {
  const { scenario, seed } = simulation;
  const seats = played.flatMap(({ seats: held, result }) =>
    held.map(({ side, bot }) => ({
      side,
      bot,
      won: result.winner === side,
      points: result.scores.find((score) => score.side === side)?.points ?? 0,
    })),
  );
  const showing = (held: typeof seats): Showing => ({
    games: held.length,
    wins: rateOf(held.filter(({ won }) => won).length, held.length),
    score: spreadOf(held.map(({ points }) => points)),
  });
  const share = (matches: (result: Result) => boolean): Rate =>
    rateOf(played.filter(({ result }) => matches(result)).length, played.length);

  return {
    scenario: scenario.name,
    ruleset: ruleset.id,
    rulesVersion: ruleset.version,
    seed,
    games: played.length,
    sides: ruleset.sides(scenario).map((side) => ({
      side,
      name: ruleset.sideName(scenario, side),
      ...showing(seats.filter((seat) => seat.side === side)),
    })),
    bots: [...new Set(simulation.bots)].flatMap((bot) => {
      const held = seats.filter((seat) => seat.bot === bot);
      return held.length === 0 ? [] : { bot, ...showing(held) };
    }),
    draws: share(({ winner }) => winner === null),
    turns: spreadOf(played.map(({ turns }) => turns)),
    commands: spreadOf(played.map(({ commands }) => commands)),
    endings: [...new Set(played.map(({ result }) => result.reason))]
      .sort()
      .map((reason) => ({ reason, ...share((result) => result.reason === reason) }))
      .sort((a, b) => b.count - a.count),
  };
}
