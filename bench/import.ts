// Imports a file, and one of ten times the rows, through the API: npx tsx bench/import.ts
import { asOrganiser } from './organiser.ts';

const SIZES = [2000, 20_000];
const RUNS = 3;

/** Ten times the rows have ten times the names too. */
function resultsFile(rows: number) {
  const teams = rows / 20;
  const lines = Array.from({ length: rows }, (_, row) => {
    const round = 1 + Math.floor(row / teams);
    const [home, away] = [row % teams, (row + round) % teams];
    return `${round},2026-03-${String(round).padStart(2, '0')},Team ${home},Team ${away},${row % 4}-${row % 3}`;
  });
  return ['round,date,home,away,result', ...lines].join('\n');
}

await asOrganiser(async ({ post, timed }) => {
  const runs = [];
  for (let run = 0; run < RUNS; run += 1) {
    for (const rows of SIZES) {
      const { id } = await post('', { name: 'Season', format: 'league' });
      const first = await timed(`/${id}/results`, resultsFile(rows));
      const again = await timed(`/${id}/results`, resultsFile(rows));
      if (first.reply.added !== rows || again.reply.unchanged !== rows) throw new Error('Rows went missing.');
      runs.push({
        rows,
        ms: first.ms,
        'sent again ms': again.ms,
        "another caller's longest wait ms": first.longestWait,
      });
    }
  }
  const [small, large] = SIZES.map(
    (size) => runs.filter(({ rows }) => rows === size).sort((a, b) => a.ms - b.ms)[Math.floor(RUNS / 2)],
  );
  console.table([small, large]);
  console.log(
    `Ten times the rows took ${(large.ms / small.ms).toFixed(1)} times as long, by the median of ${RUNS} runs.`,
  );
});
