import { passages, type Passage } from '../engine/commentary/passages.ts';
import type { LoggedEvent } from '../engine/game/events.ts';
import { fold, type Game } from '../engine/game/game.ts';
import { findRuleset } from '../rulesets/index.ts';

const WIDTH = 100;
const MARGIN = ' '.repeat(7);

function wrapped({ seq, text }: Passage): string[] {
  const lines: string[] = [];
  let line = `${seq} `.padStart(MARGIN.length - 1);
  for (const word of text.split(' ')) {
    if (line.length > MARGIN.length && line.length + word.length >= WIDTH) {
      lines.push(line);
      line = MARGIN + word;
    } else line += ` ${word}`;
  }
  return [...lines, line];
}

function board(game: Game): string[] {
  const text = game.ruleset.pictures.boardText(game.scenario, game.ruleset.view(game, []));
  return text
    .trimEnd()
    .split('\n')
    .map((line) => (MARGIN + line).trimEnd());
}

/** A game as lines of commentary, with the board at the start of each turn and after the last of `events`. */
export function transcript(gameId: string, events: readonly LoggedEvent[]): string[] {
  const blocks: string[][] = [];
  let told = 0;
  try {
    for (const passage of passages(fold(gameId, events.slice(0, 1), findRuleset), events)) {
      told = passage.game.head.seq;
      blocks.push(wrapped(passage));
      if (told === events.length) blocks.push([''], board(passage.game));
      else if (passage.startsTurn) blocks.push([''], board(passage.game), ['']);
    }
  } catch {
    // Events after a hidden secret have had only their hashes checked, so the rules may fail on them.
    blocks.push(['', `The game cannot be told beyond seq ${told}.`]);
  }
  return blocks.flat();
}
