import { bystanderAt } from '../rig/bystander.ts';
import { figure, median } from '../rig/figures.ts';
import { signUp } from '../rig/games.ts';
import { HttpConnection } from '../rig/http-connection.ts';
import { movesAround } from '../rig/long-games.ts';
import { ratedLeague } from '../rig/rated-league.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const ROWS = 10_000;
const COMMANDS = 2500;

async function waitsOn(stage: Stage, embedded: boolean): Promise<Row[]> {
  const umpire = await stage.umpire(0, { embedded });
  const [organiser, ...players] = await signUp(umpire, 51);
  const watching = bystanderAt(umpire, organiser);
  const rows: Row[] = [];

  /** The first run is a warm-up. Of the others, it takes the median of the longest waits. */
  async function behind(what: string, prepare: (line: HttpConnection) => Promise<() => Promise<unknown>>) {
    const runs = [];
    for (let run = 0; run < (stage.quick ? 2 : 4); run++)
      runs.push(await HttpConnection.with(umpire.url, async (line) => watching(await prepare(line))));
    const timed = runs.slice(1);
    const longest = timed.map(({ waits }) => Math.max(...waits));
    rows.push({
      measure: `A game's longest wait behind ${what}, on ${embedded ? 'the embedded database' : 'Postgres'}`,
      value: median(longest),
      unit: 'ms',
      target: ['under', 50],
      figures: `The worst run's is ${figure(Math.max(...longest))} ms. The request takes ${figure(median(timed.map(({ ms }) => ms)))} ms`,
    });
  }

  let path = '';
  await behind(`an import of ${figure(ROWS)} rated rows`, async (line) => {
    const league = await ratedLeague(line, organiser, players, ROWS);
    ({ path } = league);
    return league.importResults;
  });
  await behind('a correction of the first of them', async (line) => {
    const [{ id, result }] = (await line.json('GET', `${path}/matches?limit=1`)).items;
    const outcome = result.outcome === 'home' ? 'away' : 'home';
    return () => line.json('PUT', `${path}/matches/${id}/result`, { outcome }, organiser.headers);
  });

  const [next] = await HttpConnection.with(umpire.url, (line) =>
    movesAround(umpire, line, [organiser, organiser], COMMANDS + 1, 1),
  );
  const fork = (line: HttpConnection) => () =>
    line.json('POST', `/v1/games/${next.gameId}/forks`, { at: next.expectedSeq }, organiser.headers);
  await behind(`the fork of a game of ${figure(COMMANDS)} commands`, async (line) => fork(line));
  return rows;
}

export async function waits(stage: Stage): Promise<Row[]> {
  const onServer = await waitsOn(stage, false);
  await stage.clear();
  return [...onServer, ...(await waitsOn(stage, true))];
}
