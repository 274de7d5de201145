// Pairs Swiss rounds through the API, with seeded results between them: npx tsx bench/pairing.ts
import seedrandom from 'seedrandom';
import { asOrganiser } from './organiser.ts';

const ROUNDS = 7;
const CLUBS = 12;
const FIELDS = [
  // The first is small, and starts the worker thread.
  { entrants: 16, targetMs: Infinity },
  { entrants: 256, targetMs: 1000 },
  { entrants: 1024, targetMs: 10_000 },
];

await asOrganiser(async ({ post, timed }) => {
  const random = seedrandom('pairing');
  const result = () => ['1-0', '1-0', '0-1', '0-1', '1-1'][Math.floor(random() * 5)];
  const table = [];
  for (const { entrants, targetMs } of FIELDS) {
    const { id } = await post('', { name: 'Open', format: 'swiss', rounds: ROUNDS });
    for (let seed = 1; seed <= entrants; seed += 1)
      await post(`/${id}/entrants`, { name: `Player ${seed}`, club: `Club ${Math.floor(random() * CLUBS)}` });

    const rounds = [];
    for (let number = 1; number <= ROUNDS; number += 1) {
      rounds.push(await timed(`/${id}/rounds`, { number }));
      const { matches } = await post(`/${id}/rounds/${number}/publish`);
      const rows = matches.map(({ home, away }) => [number, home.name, away.name, result()]);
      await post(`/${id}/results`, ['round,home,away,result', ...rows].join('\n'));
    }
    if (targetMs === Infinity) continue;
    const times = rounds.map(({ ms }) => ms).sort((a, b) => a - b);
    table.push({
      entrants,
      'median ms': times[Math.floor(ROUNDS / 2)],
      'slowest ms': times.at(-1),
      'target ms': targetMs,
      "another caller's longest wait ms": Math.max(...rounds.map(({ longestWait }) => longestWait)),
    });
  }
  console.table(table);
});
