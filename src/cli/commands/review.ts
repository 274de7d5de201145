import { Command } from 'commander';
import { unreadable } from '../../engine/verify/report.ts';
import { STANDARD_INPUT } from '../io/input-file.ts';
import { complain, print, printJson } from '../io/printable.ts';
import { withProgress } from '../io/progress.ts';
import { EXIT_CODES } from './verify.ts';

const EXIT_HELP = `
The chances come from bots' games.

Exit codes:
  0  reviewed
  1  the record is not sound
  2  not the record of one game
  3  the game is not finished, or was cancelled`;

async function review(file: string, { json }: { json?: boolean }): Promise<void> {
  const [{ readDocuments }, { audit }, { fold }, { reviewGame }, { findRuleset }, { reviewLines }] =
    await Promise.all([
      import('../io/input-documents.ts'),
      import('../../engine/verify/index.ts'),
      import('../../engine/game/game.ts'),
      import('../../engine/review/review.ts'),
      import('../../rulesets/index.ts'),
      import('../review-text.ts'),
    ]);
  const { whole } = await readDocuments(file);
  if (!whole) {
    // A pipe that is still open would keep the process alive.
    if (file === STANDARD_INPUT) process.stdin.destroy();
    return complain(
      EXIT_CODES.unreadable,
      'A review is of one game, and this file has a record on each line.',
    );
  }
  if (whole.why !== undefined) return complain(EXIT_CODES.unreadable, unreadable(whole.why).summary);

  const { report, gameId, events } = audit(whole.value, findRuleset);
  if (report.verdict === 'unfinished')
    return complain(EXIT_CODES.unfinished, `Only a finished game can be reviewed. ${report.summary}`);
  if (report.verdict !== 'sound') return complain(EXIT_CODES[report.verdict], report.summary);
  const game = fold(gameId, events, findRuleset);
  if (!game.result) return complain(EXIT_CODES.unfinished, 'The game was cancelled, so it has no review.');

  const reviewed = await withProgress(async (progress) =>
    reviewGame(events, findRuleset, (share) => {
      if (process.stderr.isTTY) progress('Reviewing', Math.floor(100 * share), 100);
    }),
  );
  if (json) printJson({ status: 'ready', ...reviewed });
  else print(reviewLines(game, reviewed));
}

export function reviewCommand(): Command {
  return new Command('review')
    .description('split a finished game into luck and choices, with no server or database')
    .argument('[file]', 'the record, or - for standard input', STANDARD_INPUT)
    .option('--json', 'print the review as JSON, as the API gives it')
    .addHelpText('after', EXIT_HELP)
    .action(review);
}
