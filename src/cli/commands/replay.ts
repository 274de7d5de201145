import { Command } from 'commander';
import { unreadable } from '../../engine/verify/report.ts';
import { countUpTo } from '../arguments.ts';
import { readInput, STANDARD_INPUT } from '../io/input-file.ts';
import { complain, print } from '../io/printable.ts';
import { EXIT_CODES } from './verify.ts';

async function replay(file: string, { at }: { at?: number }): Promise<void> {
  const [{ audit }, { findRuleset }, { transcript }, input] = await Promise.all([
    import('../../engine/verify/index.ts'),
    import('../../rulesets/index.ts'),
    import('../transcript.ts'),
    readInput(file),
  ]);
  if (input.why !== undefined) return complain(EXIT_CODES.unreadable, unreadable(input.why).summary);
  const { report, gameId, events } = audit(input.value, findRuleset);
  if (at !== undefined && at > events.length && !report.flaw)
    return complain(
      EXIT_CODES.unreadable,
      `--at ${at} is past the record's last event, which is ${events.length}.`,
    );

  if (events.length > 0) print(transcript(gameId, events.slice(0, at)));
  if (report.flaw) return complain(EXIT_CODES[report.verdict], report.summary);
  if (report.verdict === 'unfinished' && at === undefined) print(['', report.summary]);
}

export function replayCommand(): Command {
  return new Command('replay')
    .description("print a game's record as commentary, with the board")
    .argument('[file]', 'the record, or - for standard input', STANDARD_INPUT)
    .option(
      '--at <seq>',
      'stop after this event, and show the board as it then stood',
      countUpTo(2 ** 31 - 1),
    )
    .addHelpText(
      'after',
      '\nA record that is not sound is told as far as its first bad event, and exits with 1.',
    )
    .action(replay);
}
