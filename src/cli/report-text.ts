import type { CompetitionReport } from '../app/competitions/verify.ts';
import type { Finding } from '../engine/verify/report.ts';

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', heading, ...lines.map((line) => `  ${line}`)];
}

const bullets = (findings: readonly Finding[]): string[] => findings.map(({ text }) => `- ${text}`);
const nameOf = ({ id, name }: { id: string; name: string | null }): string => name ?? `(erased, ${id})`;

function competitionLines({
  id,
  hash,
  standings,
  rulings,
}: NonNullable<CompetitionReport['competition']>): string[] {
  const table = standings.flatMap(({ group, rank, entrant, points, won, drawn, lost }, index) => [
    ...(group === null || group === standings[index - 1]?.group ? [] : [`Group ${group}`]),
    `${String(rank).padStart(3)}  ${String(points).padStart(6)}  ${nameOf(entrant)} (won ${won}, drew ${drawn}, lost ${lost})`,
  ]);
  const acts = rulings.map(
    ({ seq, kind, by, text }) => `- seq ${seq}, ${kind} by ${by ? nameOf(by) : 'the service'}: ${text}`,
  );
  return [
    ...section('Standings, worked out again:', table),
    ...section('Rulings, corrections and adjustments:', acts.length > 0 ? acts : ['None.']),
    ...['', `Competition: ${id}`, `Last hash:   ${hash}`],
  ];
}

export function reportLines({ summary, game, competition, checked, unchecked }: CompetitionReport): string[] {
  return [
    summary,
    ...section('Checked:', bullets(checked)),
    ...section('Not checked:', bullets(unchecked)),
    ...(game ? ['', `Game:      ${game.id}`, `Last hash: ${game.hash}`] : []),
    ...(competition ? competitionLines(competition) : []),
  ];
}
