import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { bystanderAt } from '../rig/bystander.ts';
import { figure, median } from '../rig/figures.ts';
import { signUp } from '../rig/games.ts';
import { HttpConnection, request } from '../rig/http-connection.ts';
import { movesAround } from '../rig/long-games.ts';
import { organiserOn, resultsFile } from '../rig/organiser.ts';
import { ratedLeague } from '../rig/rated-league.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const ROWS = 10_000;
const MOST_ROWS = 20_000;
const COMMANDS = 2500;
const LARGE_READS = ['standings', 'standings.xlsx', 'results', 'rounds', 'record'];
const ROUNDS = `query ($id: String!) {
  rounds(competitionId: $id) { items { matches { id home { name } away { name } result { outcome } } } }
}`;

type Prepare = (line: HttpConnection) => Promise<() => Promise<unknown>>;

async function waitsOn(stage: Stage, embedded: boolean): Promise<Row[]> {
  const umpire = await stage.umpire(0, { embedded });
  const [organiser, ...players] = await signUp(umpire, 51);
  const watching = bystanderAt(umpire, organiser);
  const rows: Row[] = [];

  /** The first run is a warm-up. Of the others, it takes the median of the longest waits. */
  async function timing(prepare: Prepare) {
    const runs = [];
    for (let run = 0; run < (stage.quick ? 2 : 4); run++)
      runs.push(await HttpConnection.with(umpire.url, async (line) => watching(await prepare(line))));
    const timed = runs.slice(1);
    const longest = timed.map(({ waits }) => Math.max(...waits));
    return { wait: median(longest), worst: Math.max(...longest), ms: median(timed.map(({ ms }) => ms)) };
  }

  function report(what: string, value: number, figures: string): void {
    const measure = `A game's longest wait behind ${what}, on ${embedded ? 'the embedded database' : 'Postgres'}`;
    rows.push({ measure, value, unit: 'ms', target: ['under', 50], figures });
  }

  async function behind(what: string, prepare: Prepare): Promise<void> {
    const { wait, worst, ms } = await timing(prepare);
    report(what, wait, `The worst run's is ${figure(worst)} ms. The request takes ${figure(ms)} ms`);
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

  let id = '';
  const file = resultsFile(MOST_ROWS);
  const largest: Record<string, Prepare> = {
    async 'importing results'(line) {
      const post = organiserOn(line, organiser);
      ({ id } = await post('', { name: 'Season', format: 'league' }));
      return () => post(`/${id}/results`, file);
    },
  };
  for (const name of LARGE_READS) {
    largest[`\`${name}\``] = async (line) => {
      // Otherwise the last run's standings would serve again.
      await line.json('PATCH', `/v1/competitions/${id}`, { name: randomUUID() }, organiser.headers);
      return () => line.send(request('GET', `/v1/competitions/${id}/${name}`));
    };
  }
  largest['`rounds` in GraphQL'] = async (line) => () =>
    line.send(request('POST', '/graphql', { query: ROUNDS, variables: { id } }));
  largest['importing fixtures, and their notices'] = async (line) => {
    const { importFixtures } = await ratedLeague(line, organiser, players, MOST_ROWS);
    const isNotifying = async () =>
      (await umpire.pool.query(`SELECT FROM job WHERE kind = 'competition-notices'`)).rowCount > 0;
    return async () => {
      await importFixtures();
      while (await isNotifying()) await sleep(250);
    };
  };
  const found = new Map<string, number>();
  for (const [name, prepare] of Object.entries(largest)) found.set(name, (await timing(prepare)).wait);
  const each = [...found].map(([name, wait]) => `${name}, ${figure(wait)}`).join('; ');
  report(
    `a request about ${figure(MOST_ROWS)} matches`,
    Math.max(...found.values()),
    `The worst of: ${each}`,
  );
  return rows;
}

export async function waits(stage: Stage): Promise<Row[]> {
  const onServer = await waitsOn(stage, false);
  await stage.clear();
  return [...onServer, ...(await waitsOn(stage, true))];
}
