import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Position } from '../../engine/analysis/position.ts';
import { seenBy } from '../../engine/analysis/supposed.ts';
import { BOT_NAMES } from '../../engine/game/events.ts';
import type { Player } from '../../engine/simulation/playout.ts';
import { parse } from '../../validation/faults.ts';

export function isBotFile(name: string): boolean {
  return !BOT_NAMES.some((bot) => bot === name);
}

/** Loads a user's bot, which is handed only what its seat may see. It throws if the file is not one. */
export async function loadBot(path: string): Promise<Player> {
  const { default: bot } = (await import(pathToFileURL(resolve(path)).href)) as { default?: unknown };
  if (typeof bot !== 'function') throw new Error('its default export must be a function');
  return (game, side, random) => {
    const chosen: unknown = bot(new Position(seenBy(game, [side])), { side, random });
    if (chosen instanceof Promise)
      throw new Error('it gave a promise, and a bot must give its command at once');
    const command = parse(game.ruleset.schemas.command, chosen);
    if (!command.faults) return command.value;
    const [{ pointer = '', detail = '' } = {}] = command.faults;
    throw new Error(
      `it gave ${JSON.stringify(chosen)}, which is not a command: ${pointer || 'it'} ${detail}`,
    );
  };
}
