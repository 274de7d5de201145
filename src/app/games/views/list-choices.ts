import type { Game } from '../../../engine/game/game.ts';
import { choicesOf, type Choices } from '../../../engine/game/options.ts';
import { findRuleset } from '../../../rulesets/index.ts';

interface Question {
  /** A ruleset is code, so it cannot be sent to a thread. */
  readonly game: Omit<Game, 'ruleset'>;
  readonly side: string;
}

/** The entry of the worker thread that lists a side's options in a large scenario. */
export default function listChoices({ game, side }: Question): Choices {
  const { ruleset: id, rulesVersion } = game.setup;
  const ruleset = findRuleset(id, rulesVersion);
  if (!ruleset) throw new Error(`Version ${rulesVersion} of ${id} is not known.`);
  return choicesOf({ ...game, ruleset }, side);
}
