import { judge } from './decide.ts';
import type { Game } from './game.ts';
import type { Shapes } from './ruleset.ts';

interface Option<T extends Shapes = Shapes> {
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

/** What `side` might do now. `concede` comes last, so that a client that takes the first option plays on. */
export function candidatesOf<T extends Shapes>(game: Game<T>, side: string): T['command'][] {
  if (game.status !== 'active') return [];
  return [...(game.toAct.includes(side) ? game.ruleset.candidates(game, side) : []), { type: 'concede' }];
}

/** A candidate with its odds, if it is legal. */
function optionOf<T extends Shapes>(
  game: Game<T>,
  side: string,
  command: T['command'],
): Option<T> | undefined {
  return judge(game, side, command) ? undefined : { command, odds: oddsOf(game, side, command) };
}

function formsOf<T extends Shapes>(game: Game<T>, side: string): T['form'][] {
  return game.toAct.includes(side) ? game.ruleset.forms(game, side) : [];
}

/** All that `side` may do now. For a large scenario, listing it can take seconds. */
export function choicesOf<T extends Shapes>(game: Game<T>, side: string): Choices<T> {
  const options = candidatesOf(game, side).flatMap((command) => optionOf(game, side, command) ?? []);
  return { options, forms: formsOf(game, side) };
}
