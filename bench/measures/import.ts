import { bystanderAt } from '../rig/bystander.ts';
import { figure, medians } from '../rig/figures.ts';
import { signUp } from '../rig/games.ts';
import { HttpConnection } from '../rig/http-connection.ts';
import { organiserOn, resultsFile } from '../rig/organiser.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const [SMALL, LARGE] = [2000, 20_000];

export async function importing(stage: Stage): Promise<Row[]> {
  const umpire = await stage.umpire();
  const [organiser] = await signUp(umpire, 1);
  const watching = bystanderAt(umpire, organiser);
  let longestWait = 0;

  const importOf = (rows: number) => () =>
    HttpConnection.with(umpire.url, async (line) => {
      const [post, file] = [organiserOn(line, organiser), resultsFile(rows)];
      const { id } = await post('', { name: 'Season', format: 'league' });
      const { value, ms, waits } = await watching(() => post(`/${id}/results`, file));
      if (value.added !== rows) throw new Error('Rows went missing.');
      longestWait = Math.max(longestWait, ...waits);
      return ms;
    });
  const ms = await medians(
    { warmUp: 1, rounds: stage.quick ? 1 : 3 },
    { small: importOf(SMALL), large: importOf(LARGE) },
  );
  return [
    {
      measure: `Importing ${figure(LARGE)} results, against ${figure(SMALL)}`,
      value: ms.large / ms.small,
      target: ['at most', 12],
      figures: `${figure(ms.large)} and ${figure(ms.small)} ms. A game's longest wait meanwhile is ${figure(longestWait)} ms`,
    },
  ];
}
