import { boardgameMatch } from '../rig/boardgame.ts';
import { figure, medians, millisecondsFor } from '../rig/figures.ts';
import { headersOf, overRest, scriptGame, signUp, type Move } from '../rig/games.ts';
import { request, together } from '../rig/http-connection.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const WRITERS = 32;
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

/** Commands a second, when each writer sends its next as soon as the last is answered. */
async function rate(url: string, queues: readonly Buffer[][]): Promise<number> {
  const ms = await millisecondsFor(() =>
    together(url, queues.length, async (line, writer) => {
      for (const bytes of queues[writer]) {
        const body = await line.send(bytes);
        // GraphQL refuses with a 200.
        if (body.includes('"errors":')) throw new Error(String(body));
      }
    }),
  );
  return (1000 * queues.flat().length) / ms;
}

async function boardgameRate(url: string, length: number): Promise<number> {
  const matches = await together(url, WRITERS, (line) => boardgameMatch(url, line, length));
  return (
    (1000 * WRITERS * length) / (await millisecondsFor(() => Promise.all(matches.map((play) => play()))))
  );
}

export async function commands(stage: Stage): Promise<Row[]> {
  const perRound = stage.quick ? 60 : 200;
  const umpire = await stage.umpire(RATE_LIMIT);
  const insert = await stage.peer('insert.js', { DATABASE_URL: await stage.database() });
  const inMemory = await stage.peer('boardgame.cjs');
  const onPostgres = await stage.peer('boardgame.cjs', { DATABASE_URL: await stage.database() });

  const everyone = await signUp(umpire, WRITERS);
  const unplayed = everyone.map((): Move[] => []);
  const played: Move[] = [];
  let latest: Move[][] = [];

  /** Each writer plays whole games, one after another, for two of the players. */
  async function umpireRate(encode: (move: Move) => Buffer): Promise<number> {
    latest = await together(umpire.url, WRITERS, async (line, writer) => {
      const players = [everyone[writer], everyone[(writer + 1) % WRITERS]];
      while (unplayed[writer].length < perRound)
        unplayed[writer].push(...(await scriptGame(umpire, line, { scenario: 'orchard-farm', players })));
      return unplayed[writer].splice(0, perRound);
    });
    played.push(...latest.flat());
    return rate(
      umpire.url,
      latest.map((moves) => moves.map((move) => encode(move))),
    );
  }

  const rates = await medians(stage.quick ? { warmUp: 1, rounds: 3 } : { warmUp: 2, rounds: 5 }, {
    rest: () => umpireRate(overRest),
    insert: () =>
      rate(
        insert.url,
        latest.map((moves) => moves.map((move) => overRest(move, ''))),
      ),
    graphql: () => umpireRate(overGraphql),
    inMemory: () => boardgameRate(inMemory.url, perRound),
    onPostgres: () => boardgameRate(onPostgres.url, perRound / 10),
  });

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
    row('Commands, against one bare `INSERT`', rates.rest, rates.insert, 0.6, mix),
    row('Commands, against boardgame.io in memory', rates.rest, rates.inMemory, 1),
    row('Commands, against boardgame.io on Postgres', rates.rest, rates.onPostgres, 10),
    row('GraphQL, against REST', rates.graphql, rates.rest, 0.8),
  ];
}
