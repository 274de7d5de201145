import type { Game } from './game.ts';
import type { Shapes } from './ruleset.ts';

export interface Option<T extends Shapes = Shapes> {
  readonly command: T['command'];
  readonly odds: T['odds'] | null;
}

export interface Choices<T extends Shapes = Shapes> {
  readonly options: Option<T>[];
  readonly forms: T['form'][];
}

/** The odds of a legal command. */
export function oddsOf<T extends Shapes>(
  game: Game<T>,
  side: string,
  command: T['command'],
): T['odds'] | null {
  return command.type === 'concede' ? null : game.ruleset.odds(game, side, command);
}

/** All that `side` may do now. `concede` comes last, so that a client that takes the first option plays on. */
export function choicesOf<T extends Shapes>(game: Game<T>, side: string): Choices<T> {
  if (game.status !== 'active') return { options: [], forms: [] };
  const concede: Option<T> = { command: { type: 'concede' }, odds: null };
  if (!game.toAct.includes(side)) return { options: [concede], forms: [] };

  const { ruleset } = game;
  const options = ruleset
    .candidates(game, side)
    .filter((command) => !ruleset.check(game, side, command))
    .map((command) => ({ command, odds: ruleset.odds(game, side, command) }));
  return { options: [...options, concede], forms: ruleset.forms(game, side) };
}
