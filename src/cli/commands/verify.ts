import { Command, InvalidArgumentError } from 'commander';
import type { RecordVerifier } from '../../app/competitions/verify.ts';
import type { LuckFindings } from '../../engine/luck/audit.ts';
import { unreadable, unusable, type Report, type Verdict } from '../../engine/verify/report.ts';
import { readInput, STANDARD_INPUT } from '../io/input-file.ts';
import { complain, print, printJson } from '../io/printable.ts';
import { luckLines } from '../luck-text.ts';
import { reportLines } from '../report-text.ts';
import { verifyEach, type Judge } from '../verify-each.ts';

export const EXIT_CODES: Record<Verdict, number> = { sound: 0, unsound: 1, unreadable: 2, unfinished: 3 };

const EXIT_HELP = `
Exit codes:
  0  sound and complete
  1  not sound: it names the first bad seq, and why, or the service signed two histories
  2  not a record that it knows, or the receipt is not the service's
  3  sound so far, but unfinished
A file with a record on each line exits as its worst record does: 1, then 2, then 3.
Given many games, it also lists each player's luck. That never changes the exit code.`;

interface Flags {
  readonly head?: string;
  readonly keys?: string;
  readonly receipt?: string;
  readonly seatKey?: Record<string, string>;
  readonly each?: boolean;
  readonly json?: boolean;
}

/** Adds the games in a file to `verifier`, and gives the report of the first that is not sound. */
async function addGames(verifier: RecordVerifier, file: string): Promise<Report | undefined> {
  const { readDocuments } = await import('../io/input-documents.ts');
  const { whole, lines } = await readDocuments(file);
  for await (const game of lines ?? [whole]) {
    const place = 'number' in game ? `line ${game.number} of ${file}` : file;
    const rejection =
      game.why === undefined
        ? verifier.addGame(game.value, place)
        : unusable(`The games in ${place} cannot be read, as ${game.why}`);
    if (rejection) return rejection;
  }
  return undefined;
}

async function judgeFor(gameFiles: readonly string[], flags: Flags): Promise<Judge> {
  const { head, keys: keysFile, receipt, seatKey: seatKeys } = flags;
  const { RecordVerifier } = await import('../../app/competitions/verify.ts');
  const keys = keysFile === undefined ? undefined : await readInput(keysFile);
  const verifier = new RecordVerifier({
    head,
    keys: keys?.why === undefined ? keys?.value : undefined,
    receipt,
    seatKeys,
  });
  let rejection = keys?.why === undefined ? undefined : unusable(`The keys cannot be read, as ${keys.why}`);
  for (const file of gameFiles) rejection ??= await addGames(verifier, file);
  return { verify: (text) => rejection ?? verifier.verify(text), luck: () => verifier.luck.findings() };
}

function seatKey(text: string, earlier: Flags['seatKey']): Flags['seatKey'] {
  const [, side, key] = /^(.+)=([\w-]{43})$/.exec(text) ?? [];
  if (side === undefined || key === undefined)
    throw new InvalidArgumentError('Give a side and a public key in base64url, as SIDE=KEY.');
  return { ...earlier, [side]: key };
}

function show(report: Report, luck: LuckFindings | undefined, { json }: Flags): void {
  process.exitCode = EXIT_CODES[report.verdict];
  if (json) printJson({ ...report, luck });
  else if (report.verdict === 'unreadable') complain(EXIT_CODES.unreadable, report.summary);
  else print([...reportLines(report), ...(luck ? luckLines(luck) : [])]);
}

async function verifyFile(file: string, gameFiles: string[], flags: Flags): Promise<void> {
  const { readDocuments } = await import('../io/input-documents.ts');
  const [judge, { whole, lines }] = await Promise.all([
    judgeFor(gameFiles, flags),
    readDocuments(file, flags.each),
  ]);
  if (whole) {
    const report = whole.why === undefined ? judge.verify(whole.value) : unreadable(whole.why);
    return show(report, gameFiles.length > 0 && !report.flaw ? judge.luck() : undefined, flags);
  }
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
    .description('check the record of a game or a competition, or a file of them, with no server or database')
    .argument('[file]', 'one record, or a record on each line, or - for standard input', STANDARD_INPUT)
    .argument('[games...]', "after a competition's record: its games' records, to check its results against")
    .option('--head <hash>', 'a receipt: fail unless the record holds this hash')
    .option('--keys <file>', "the service's keys, from /v1/keys: fail unless an ended record is signed")
    .option('--receipt <text>', 'a signed receipt: fail unless the record holds it (needs --keys)')
    .option(
      '--seat-key <side=key>',
      "a player's public key: fail unless it signed all that the side did",
      seatKey,
    )
    .option('--each', 'report line by line, even if the file has one record or none')
    .option('--json', 'print the report as JSON')
    .addHelpText('after', EXIT_HELP)
    .action(verifyFile);
}
