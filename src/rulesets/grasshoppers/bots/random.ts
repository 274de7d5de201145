import { pick, type Random } from '../../../engine/chance/chance.ts';
import type { Command } from '../commands.ts';
import { legalCommands } from '../options/candidates.ts';
import type { Sight } from '../types.ts';
import { stateSeenIn } from '../view.ts';

/** Takes any legal command, each as likely as another. */
export function random({ scenario, view }: Sight, next: Random): Command {
  return pick(legalCommands(stateSeenIn(scenario, view)), next());
}
