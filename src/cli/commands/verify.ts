import { Command } from 'commander';
import { unreadable, unusable, type Finding, type Report, type Verdict } from '../../engine/verify/report.ts';
import { readInput, STANDARD_INPUT } from '../io/input-file.ts';
import { complain, print, printJson } from '../io/printable.ts';
import { verifyEach } from '../verify-each.ts';

export const EXIT_CODES: Record<Verdict, number> = { sound: 0, unsound: 1, unreadable: 2, unfinished: 3 };

const EXIT_HELP = `
Exit codes:
  0  sound and complete
  1  not sound: it names the first bad seq, and why, or the service signed two histories
  2  not a record that it knows, or the receipt is not the service's
  3  sound so far, but unfinished
A file with a record on each line exits as its worst record does: 1, then 2, then 3.`;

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

interface Flags {
  readonly head?: string;
  readonly keys?: string;
  readonly receipt?: string;
  readonly each?: boolean;
  readonly json?: boolean;
}

/** What judges the text of one record, whether it is a whole file or a line of one. */
async function judgeFor({ head, keys: keysFile, receipt }: Flags): Promise<(text: string) => Report> {
  const { verify } = await import('../../rulesets/verify.ts');
  const keys = keysFile === undefined ? undefined : await readInput(keysFile);
  if (keys?.why !== undefined) return () => unusable(`The keys cannot be read, as ${keys.why}`);
  return (text) => verify(text, { head, keys: keys?.value, receipt });
}

function show(report: Report, { json }: Flags): void {
  process.exitCode = EXIT_CODES[report.verdict];
  if (json) printJson(report);
  else if (report.verdict === 'unreadable') complain(EXIT_CODES.unreadable, report.summary);
  else print(linesOf(report));
}

async function verifyFile(file: string, flags: Flags): Promise<void> {
  const { readDocuments } = await import('../io/input-documents.ts');
  const [judge, { whole, lines }] = await Promise.all([judgeFor(flags), readDocuments(file, flags.each)]);
  if (whole) return show(whole.why === undefined ? judge(whole.value) : unreadable(whole.why), flags);
  if (flags.head === undefined && flags.receipt === undefined) {
    process.exitCode = EXIT_CODES[await verifyEach(lines, judge, flags.json)];
    return;
  }
  // A pipe that is still open would keep the process alive.
  if (file === STANDARD_INPUT) process.stdin.destroy();
  complain(EXIT_CODES.unreadable, 'A receipt is of one game, and this file has a record on each line.');
}

export function verifyCommand(): Command {
  return new Command('verify')
    .description('check a record, or a file of them, with no server or database')
    .argument('[file]', 'one record, or a record on each line, or - for standard input', STANDARD_INPUT)
    .option('--head <hash>', 'a receipt: fail unless the record holds this hash')
    .option('--keys <file>', "the service's keys, from /v1/keys: fail unless an ended record is signed")
    .option('--receipt <text>', 'a signed receipt: fail unless the record holds it (needs --keys)')
    .option('--each', 'report line by line, even if the file has one record or none')
    .option('--json', 'print the report as JSON')
    .addHelpText('after', EXIT_HELP)
    .action(verifyFile);
}
