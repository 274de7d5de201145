import seedrandom from 'seedrandom';
import { bystanderAt } from '../rig/bystander.ts';
import { figure, median } from '../rig/figures.ts';
import { signUp } from '../rig/games.ts';
import { HttpConnection } from '../rig/http-connection.ts';
import { organiserOn } from '../rig/organiser.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const CLUBS = 12;
const RESULTS = ['1-0', '1-0', '0-1', '0-1', '1-1'];

/** Swiss rounds, with seeded results between them. */
export async function pairing(stage: Stage): Promise<Row[]> {
  const rounds = stage.quick ? 3 : 7;
  const umpire = await stage.umpire();
  const [organiser] = await signUp(umpire, 1);
  const watching = bystanderAt(umpire, organiser);
  const random = seedrandom('pairing');
  const below = (count: number) => Math.floor(random() * count);

  const swiss = (entrants: number, limit: number) =>
    HttpConnection.with(umpire.url, async (line): Promise<Row> => {
      const post = organiserOn(line, organiser);
      const { id } = await post('', { name: 'Open', format: 'swiss', rounds });
      for (let seed = 1; seed <= entrants; seed++)
        await post(`/${id}/entrants`, { name: `Player ${seed}`, club: `Club ${below(CLUBS)}` });

      const pairings = [];
      for (let number = 1; number <= rounds; number++) {
        pairings.push(await watching(() => post(`/${id}/rounds`, { number })));
        const { matches } = await post(`/${id}/rounds/${number}/publish`);
        const rows = matches.map(({ home, away }) => [
          number,
          home.name,
          away.name,
          RESULTS[below(RESULTS.length)],
        ]);
        await post(`/${id}/results`, ['round,home,away,result', ...rows].join('\n'));
      }
      const times = pairings.map(({ ms }) => ms);
      const longestWait = Math.max(...pairings.flatMap(({ waits }) => waits));
      return {
        measure: `Pairing ${figure(entrants)} entrants, the slowest of ${rounds} rounds`,
        value: Math.max(...times),
        unit: 'ms',
        target: ['under', limit],
        figures: `The median is ${figure(median(times))} ms. A game's longest wait meanwhile is ${figure(longestWait)} ms`,
      };
    });

  // This one only starts the worker thread.
  await swiss(16, Infinity);
  return [await swiss(256, 1000), await swiss(1024, 10_000)];
}
