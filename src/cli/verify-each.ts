import type { LuckFindings } from '../engine/luck/audit.ts';
import { unreadable, type Report, type Verdict } from '../engine/verify/report.ts';
import { counted } from '../text/words.ts';
import type { Line } from './io/input-documents.ts';
import { print } from './io/printable.ts';
import { luckLines } from './luck-text.ts';

export interface Judge {
  /** Judges the text of one record, whether it is a whole file or a line of one. */
  verify(text: string): Report;
  /** Each player's luck in the games that have been found sound. */
  luck(): LuckFindings;
}

const WORST_FIRST: readonly Verdict[] = ['unsound', 'unreadable', 'unfinished', 'sound'];

/** A report with a flaw names no game, and the line may not even be JSON. */
function gameIdIn(text: string): string | null {
  return /"gameId"\s*:\s*"([^"\\]{1,64})"/.exec(text)?.[1] ?? null;
}

function summaryOf(counts: Record<Verdict, number>): string {
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  const parts = Object.entries(counts).flatMap(([verdict, count]) => (count ? `${count} ${verdict}` : []));
  return `${counted(total, 'record')}${total ? ': ' : ''}${parts.join(', ')}.`;
}

/** Prints a line for each record as it is judged, and then the players' luck and the totals. Returns the worst verdict. */
export async function verifyEach(lines: AsyncIterable<Line>, judge: Judge, json = false): Promise<Verdict> {
  const counts: Record<Verdict, number> = { sound: 0, unsound: 0, unreadable: 0, unfinished: 0 };
  for await (const line of lines) {
    const report = line.why === undefined ? judge.verify(line.value) : unreadable(line.why);
    const gameId = line.why === undefined ? gameIdIn(line.value) : null;
    counts[report.verdict] += 1;
    const place = `Line ${line.number}${gameId === null ? '' : `, game ${gameId}`}`;
    print([json ? JSON.stringify({ line: line.number, gameId, ...report }) : `${place}: ${report.summary}`]);
  }
  const verdict = WORST_FIRST.find((candidate) => counts[candidate] > 0) ?? 'sound';
  const summary = summaryOf(counts);
  const luck = judge.luck();
  print(json ? [JSON.stringify({ verdict, summary, counts, luck })] : [...luckLines(luck), '', summary]);
  return verdict;
}
