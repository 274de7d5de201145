import { boardgameMatch } from '../rig/boardgame.ts';
import { figure, medians, millisecondsFor } from '../rig/figures.ts';
import { headersOf, overRest, type Move } from '../rig/games.ts';
import { request, together } from '../rig/http-connection.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';
import { rate, WRITERS, writersAt } from '../rig/writers.ts';

/** The limiter counts every request, and refuses none. */
const RATE_LIMIT = 1_000_000_000;

const PLAY = `mutation ($input: PlayInput!) {
  play(input: $input) { seq hash status toAct events { seq type at data sealed hash } }
}`;

function overGraphql(move: Move): Buffer {
  const { gameId, side, expectedSeq } = move;
  const { type, ...fields } = move.command;
  const input = { gameId, side, expectedSeq, command: { countdown: { [type]: fields } } };
  return request('POST', '/graphql', { query: PLAY, variables: { input } }, headersOf(move));
}

async function boardgameRate(url: string, length: number): Promise<number> {
  const matches = await together(url, WRITERS, (line) => boardgameMatch(url, line, length));
  return (
    (1000 * WRITERS * length) / (await millisecondsFor(() => Promise.all(matches.map((play) => play()))))
  );
}

export async function commands(stage: Stage): Promise<Row[]> {
  const perRound = stage.quick ? 60 : 200;
  const writers = async (serving = {}) => writersAt(await stage.umpire(RATE_LIMIT, serving), perRound);
  const usual = await writers();
  const embedded = await writers({ embedded: true });
  const twoWorkers = await writers({ workers: 2 });
  const unsigned = await writers({
    env: { NODE_OPTIONS: `--import=${import.meta.resolve('../peers/unsigned.js')}` },
  });
  const insert = await stage.peer('insert.js', { DATABASE_URL: await stage.database() });
  const inMemory = await stage.peer('boardgame.cjs');
  const onPostgres = await stage.peer('boardgame.cjs', { DATABASE_URL: await stage.database() });

  const rates = await medians(stage.quick ? { warmUp: 1, rounds: 3 } : { warmUp: 2, rounds: 5 }, {
    rest: () => usual.round(overRest),
    unsigned: () => unsigned.round(overRest),
    insert: () =>
      rate(
        insert.url,
        usual.latest.map((moves) => moves.map((move) => overRest(move, ''))),
      ),
    graphql: () => usual.round(overGraphql),
    embedded: () => embedded.round(overRest),
    twoWorkers: () => twoWorkers.round(overRest),
    inMemory: () => boardgameRate(inMemory.url, perRound),
    onPostgres: () => boardgameRate(onPostgres.url, perRound / 10),
  });

  const { played } = usual;
  const events = played.reduce((sum, move) => sum + move.events, 0) / played.length;
  const passes = played.filter(({ command }) => command.type === 'pass').length / played.length;
  const mix = `; ${events.toFixed(1)} events a command, ${Math.round(100 * passes)}% passes`;
  const row = (measure: string, ours: number, theirs: number, least: number, note = ''): Row => ({
    measure,
    value: ours / theirs,
    target: ['at least', least],
    figures: `${figure(ours)} and ${figure(theirs)} a second${note}`,
  });
  return [
    row('Commands, against one bare `INSERT`', rates.rest, rates.insert, 0.5, mix),
    row('Commands, against boardgame.io in memory', rates.rest, rates.inMemory, 1),
    row('Commands, against boardgame.io on Postgres', rates.rest, rates.onPostgres, 10),
    row('Commands on the embedded database, against one bare `INSERT`', rates.embedded, rates.insert, 0.35),
    row('GraphQL, against REST', rates.graphql, rates.rest, 0.8),
    row('Commands with signed receipts, against none', rates.rest, rates.unsigned, 0.9),
    {
      ...row('Commands with `--workers 2`, against one process', rates.twoWorkers, rates.rest, 0),
      target: undefined,
    },
  ];
}
