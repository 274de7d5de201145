import { randomUUID } from 'node:crypto';
import { bystanderAt } from '../rig/bystander.ts';
import { figure, median } from '../rig/figures.ts';
import { signUp } from '../rig/games.ts';
import { HttpConnection, request } from '../rig/http-connection.ts';
import { movesAround } from '../rig/long-games.ts';
import { organiserOn, resultsFile } from '../rig/organiser.ts';
import { ratedLeague } from '../rig/rated-league.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const USUAL = { rows: 2000, targetMs: 150 };
/** A results file may have no more rows than this. */
const LARGEST = { rows: 20_000, targetMs: 2000 };
const COMMANDS = 2500;
const AT_ONCE = 4;
const READS = ['standings', 'standings.xlsx', 'results', 'rounds', 'record'];
const ROUNDS = `query ($id: String!) {
  rounds(competitionId: $id) { items { matches { id home { name } away { name } result { outcome } } } }
}`;

type Send = (line: HttpConnection) => Promise<unknown>;
/** Sets a request up, before the timing starts. */
type Prepare = (line: HttpConnection) => Promise<() => Promise<unknown>>;

async function waitsOn(stage: Stage, embedded: boolean): Promise<Row[]> {
  const umpire = await stage.umpire(0, { embedded });
  const [organiser, ...players] = await signUp(umpire, 51);
  const watching = bystanderAt(umpire, organiser);
  const connected = <Value>(use: (line: HttpConnection) => Promise<Value>) =>
    HttpConnection.with(umpire.url, use);

  /** The median of three runs' longest waits. */
  async function waitBehind(prepare: Prepare): Promise<number> {
    const longest: number[] = [];
    for (let run = 0; run < (stage.quick ? 1 : 3); run++)
      longest.push(Math.max(...(await connected(async (line) => watching(await prepare(line)))).waits));
    return median(longest);
  }

  async function worstOf(what: string, targetMs: number, requests: Record<string, Prepare>): Promise<Row> {
    const found = new Map<string, number>();
    for (const [name, prepare] of Object.entries(requests)) found.set(name, await waitBehind(prepare));
    return {
      measure: `A game's longest wait behind ${what}, on ${embedded ? 'the embedded database' : 'Postgres'}`,
      value: Math.max(...found.values()),
      unit: 'ms',
      target: ['at most', targetMs],
      figures: `The worst of: ${[...found].map(([name, wait]) => `${name}, ${figure(wait)}`).join('; ')}`,
    };
  }

  async function newLeague(line: HttpConnection, rows: number): Promise<{ id: string; fill: Send }> {
    const { id } = await organiserOn(line, organiser)('', { name: 'Season', format: 'league' });
    const file = resultsFile(rows);
    return { id, fill: (other) => organiserOn(other, organiser)(`/${id}/results`, file) };
  }

  /** In the order to run them, since the later ones use the leagues that the earlier ones filled. */
  function requestsAbout(rows: number): Record<string, Prepare> {
    let [id, ratedPath] = ['', ''];
    const read =
      (name: string): Prepare =>
      async (line) => {
        // Otherwise the last run's standings would serve again.
        await line.json('PATCH', `/v1/competitions/${id}`, { name: randomUUID() }, organiser.headers);
        return () => line.send(request('GET', `/v1/competitions/${id}/${name}`));
      };
    return {
      async 'importing results'(line) {
        const league = await newLeague(line, rows);
        ({ id } = league);
        return () => league.fill(line);
      },
      ...Object.fromEntries(READS.map((name) => [`\`${name}\``, read(name)])),
      '`rounds` in GraphQL': async (line) => () =>
        line.send(request('POST', '/graphql', { query: ROUNDS, variables: { id } })),
      async 'importing rated results'(line) {
        const league = await ratedLeague(line, organiser, players, rows);
        ratedPath = league.path;
        return league.importResults;
      },
      async 'correcting the first of them'(line) {
        const [match] = (await line.json('GET', `${ratedPath}/matches?limit=1`)).items;
        const outcome = match.result.outcome === 'home' ? 'away' : 'home';
        return () =>
          line.json('PUT', `${ratedPath}/matches/${match.id}/result`, { outcome }, organiser.headers);
      },
      'importing fixtures, with their notices': async (line) =>
        (await ratedLeague(line, organiser, players, rows)).importFixtures,
    };
  }

  function importsAtOnce(rows: number): Prepare {
    return async (line) => {
      const fills: Send[] = [];
      while (fills.length < AT_ONCE) fills.push((await newLeague(line, rows)).fill);
      return () => Promise.all(fills.map(connected));
    };
  }

  const [next] = await connected((line) =>
    movesAround(umpire, line, [organiser, organiser], COMMANDS + 1, 1),
  );
  const fork: Prepare = async (line) => () =>
    line.json('POST', `/v1/games/${next.gameId}/forks`, { at: next.expectedSeq }, organiser.headers);

  // A warm-up, which also starts the threads.
  for (const prepare of Object.values(requestsAbout(USUAL.rows)))
    await connected(async (line) => (await prepare(line))());

  return [
    await worstOf(`${figure(USUAL.rows)} rows`, USUAL.targetMs, {
      ...requestsAbout(USUAL.rows),
      [`${AT_ONCE} imports at once`]: importsAtOnce(USUAL.rows),
    }),
    await worstOf(`the largest requests, of ${figure(LARGEST.rows)} rows`, LARGEST.targetMs, {
      ...requestsAbout(LARGEST.rows),
      [`${AT_ONCE} imports at once`]: importsAtOnce(LARGEST.rows),
      [`forking a game of ${figure(COMMANDS)} commands`]: fork,
    }),
  ];
}

export async function waits(stage: Stage): Promise<Row[]> {
  const onServer = await waitsOn(stage, false);
  await stage.clear();
  return [...onServer, ...(await waitsOn(stage, true))];
}
