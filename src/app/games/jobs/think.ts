import { quickRandom } from '../../../engine/chance/chance.ts';
import type { BotName } from '../../../engine/game/events.ts';
import type { Shapes, Sight } from '../../../engine/game/ruleset.ts';
import { botMove } from '../../../engine/simulation/playout.ts';
import { findRuleset } from '../../../rulesets/index.ts';

interface Question {
  readonly ruleset: string;
  readonly version: number;
  readonly bot: BotName;
  readonly sight: Sight;
  readonly seed: string;
}

/** Runs on a worker thread, so a bot holds up no other game, and can reach nothing but what its seat may see. */
export default function think({ ruleset, version, bot, sight, seed }: Question): Shapes['command'] {
  const rules = findRuleset(ruleset, version);
  if (!rules) throw new Error(`Version ${version} of ${ruleset} is not known.`);
  return botMove(rules, bot, sight, quickRandom(seed));
}
