import type { Player } from './games.ts';
import type { HttpConnection } from './http-connection.ts';

/** Posts below /v1/competitions. A string is sent as a results file. */
export function organiserOn(line: HttpConnection, { headers }: Player) {
  return (path: string, body: object | string = {}) =>
    line.json('POST', `/v1/competitions${path}`, body, headers);
}

/** Twenty rounds, so ten times the rows have ten times the names too. */
export function resultsFile(rows: number): string {
  const teams = rows / 20;
  const lines = Array.from({ length: rows }, (_, row) => {
    const round = 1 + Math.floor(row / teams);
    const [home, away] = [row % teams, (row + round) % teams];
    return `${round},2026-03-${String(round).padStart(2, '0')},Team ${home},Team ${away},${row % 4}-${row % 3}`;
  });
  return ['round,date,home,away,result', ...lines].join('\n');
}
