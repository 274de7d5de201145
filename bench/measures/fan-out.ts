import { audience, frame, upgrade, type Greeting } from '../rig/audience.ts';
import { figure, median, medians, millisecondsFor } from '../rig/figures.ts';
import { BUILT_IN, overRest, scriptGame, signUp, type Move } from '../rig/games.ts';
import { HttpConnection, request } from '../rig/http-connection.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const SUBSCRIBERS = 1000;
/** Every command's last event is one of these. */
const LAST = 'to-act';

function overGraphql({ gameId, expectedSeq }: Move): Greeting {
  const query = `subscription { gameEvents(gameId: "${gameId}", after: ${expectedSeq - 1}) { seq type at data sealed hash } }`;
  return [
    upgrade('/graphql', { 'sec-websocket-protocol': 'graphql-transport-ws' }),
    [frame({ type: 'connection_init' }), 'connection_ack'],
    [frame({ type: 'subscribe', id: '1', payload: { query } }), LAST],
  ];
}

function overSse({ gameId, expectedSeq }: Move): Greeting {
  return [[request('GET', `/v1/games/${gameId}/stream?after=${expectedSeq - 1}`), LAST]];
}

/**
 * From sending a command until the last subscriber has its last event. No command makes only one event, so the
 * umpire judges, commits and sends several, while the broadcast sends only one message that holds them all.
 */
export async function fanOut(stage: Stage): Promise<Row[]> {
  const turns = { warmUp: 10, rounds: stage.quick ? 15 : 60 };
  const umpire = await stage.umpire();
  const bare = await stage.peer('broadcast.js');
  const plot = {
    scenario: { ...BUILT_IN['orchard-farm'], turns: 50 },
    players: await signUp(umpire, 2),
    length: turns.warmUp + turns.rounds,
  };
  const counts: number[] = [];
  let events: object[] = [];

  async function watchedGame(greeting: (first: Move) => Greeting): Promise<() => Promise<number>> {
    const moves = await HttpConnection.with(umpire.url, (line) => scriptGame(umpire, line, plot));
    const everyoneHears = await audience(stage, umpire.url, SUBSCRIBERS, greeting(moves[0]));
    return () =>
      HttpConnection.with(umpire.url, async (line) => {
        const [bytes, heard] = [overRest(moves.shift()), everyoneHears(LAST)];
        let reply: Buffer;
        const ms = await millisecondsFor(
          async () => ([reply] = await Promise.all([line.send(bytes), heard])),
        );
        ({ events } = JSON.parse(String(reply)));
        counts.push(events.length);
        return ms;
      });
  }

  const everyoneHears = await audience(stage, bare.url, SUBSCRIBERS, [upgrade('/')]);
  const ms = await medians(turns, {
    graphql: await watchedGame(overGraphql),
    sse: await watchedGame(overSse),
    bare: () =>
      HttpConnection.with(bare.url, (line) => {
        const [bytes, heard] = [request('POST', '/', events), everyoneHears(LAST)];
        return millisecondsFor(() => Promise.all([line.send(bytes), heard]));
      }),
  });

  const row = (protocol: string, ours: number): Row => ({
    measure: `A command to 1,000 ${protocol} subscribers, against a \`ws\` broadcast`,
    value: ours / ms.bare,
    target: ['at most', 3],
    figures: `${figure(ours)} ms for ${median(counts)} events, and ${figure(ms.bare)} ms for one message`,
  });
  return [row('GraphQL', ms.graphql), row('SSE', ms.sse)];
}
