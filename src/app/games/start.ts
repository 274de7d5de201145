import type { Fact, Setup } from '../../engine/game/events.ts';
import type { Game } from '../../engine/game/game.ts';
import { open, seat, type SeatHolder } from '../../engine/game/seats.ts';
import { sha256 } from '../../engine/record/digest.ts';
import type { Playable } from '../../rulesets/scenarios.ts';
import type { Append } from '../../store/log/append.ts';
import type { RequestKey } from '../../store/log/request-keys.ts';
import type { App } from '../app.ts';
import { generators } from '../ids.ts';

export interface NewGame
  extends
    Playable,
    Pick<Append, 'alongside'>,
    Omit<Setup, 'ruleset' | 'rulesVersion' | 'scenario' | 'commitment'> {
  readonly id: string;
  readonly sitters: readonly SeatHolder[];
  /** What comes before the seats, as in a fork. */
  readonly prelude?: readonly Fact[];
}

/** Stores a new game. If one has that id already it is left as it is, so a job may safely do this twice. */
export async function startGame(
  app: Pick<App, 'games'>,
  game: NewGame,
  keyFor?: (seq: number) => RequestKey | undefined,
): Promise<Game> {
  const { id, ruleset, scenario, chance, visibility, rated, clock, competition, createdBy, reservations } =
    game;
  const seed = chance === 'seeded' ? generators.seed(id) : undefined;
  const commitment = seed === undefined ? null : sha256(seed);
  const setup = {
    ruleset: ruleset.id,
    rulesVersion: ruleset.version,
    scenario,
    chance,
    commitment,
    visibility,
    rated,
    clock,
    competition,
    createdBy,
    reservations,
  };
  const created = await app.games.create((at) => {
    const writer = open(id, ruleset, setup, at);
    for (const fact of game.prelude ?? []) writer.copy(fact);
    const { game: state, facts } = seat(writer, game.sitters);
    return { state, facts, seed, alongside: game.alongside, key: keyFor?.(facts.length) };
  });
  return created?.state ?? app.games.load(id);
}
