import { Command } from 'commander';
import { unreadable, type Finding, type Report, type Verdict } from '../../engine/verify/report.ts';
import { readInput, STANDARD_INPUT } from '../io/input-file.ts';
import { complain, print, printJson } from '../io/printable.ts';

export const EXIT_CODES: Record<Verdict, number> = { sound: 0, unsound: 1, unreadable: 2, unfinished: 3 };

const EXIT_HELP = `
Exit codes:
  0  sound and complete
  1  not sound: it names the first bad seq, and why
  2  not a record that it knows
  3  sound so far, but unfinished`;

function section(heading: string, findings: readonly Finding[]): string[] {
  return findings.length === 0 ? [] : ['', heading, ...findings.map(({ text }) => `  - ${text}`)];
}

function linesOf({ summary, game, checked, unchecked }: Report): string[] {
  return [
    summary,
    ...section('Checked:', checked),
    ...section('Not checked:', unchecked),
    ...(game ? ['', `Game:      ${game.id}`, `Last hash: ${game.hash}`] : []),
  ];
}

export function verifyCommand(): Command {
  return new Command('verify')
    .description("check a game's record, with no server or database")
    .argument('[file]', 'the record, or - for standard input', STANDARD_INPUT)
    .option('--head <hash>', 'a receipt: fail unless the record holds this hash')
    .option('--json', 'print the report as JSON')
    .addHelpText('after', EXIT_HELP)
    .action(async (file: string, { head, json }: { head?: string; json?: boolean }) => {
      const [{ verify }, input] = await Promise.all([import('../../rulesets/verify.ts'), readInput(file)]);
      const report = input.why === undefined ? verify(input.value, { head }) : unreadable(input.why);
      process.exitCode = EXIT_CODES[report.verdict];
      if (json) printJson(report);
      else if (report.verdict === 'unreadable') complain(EXIT_CODES.unreadable, report.summary);
      else print(linesOf(report));
    });
}
