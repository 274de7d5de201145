import { WebSocket } from 'ws';
import { BUILT_IN } from './games.ts';
import type { HttpConnection } from './http-connection.ts';

const PATIENCE_MS = 60_000;
/** In socket.io's protocol, 4 is a message; then 0 joins a namespace, and 2 is an event. */
const [JOIN, EVENT, PING, PONG] = ['40/skirmish,', '42/skirmish,', '2', '3'];

const SOLDIERS = BUILT_IN['orchard-farm'].sides.flatMap(({ soldiers }) =>
  soldiers.map(({ id, at }) => ({ id, at, alive: true, pins: 0, wounds: 0 })),
);

/**
 * Makes a match in boardgame.io's lobby, and gives back the way to play it. One socket speaks for both players, so
 * each move is sent back once, as the umpire's is.
 */
export async function boardgameMatch(
  url: string,
  line: HttpConnection,
  length: number,
): Promise<() => Promise<void>> {
  const setup = { numPlayers: 2, setupData: { soldiers: SOLDIERS } };
  const { matchID } = await line.json('POST', '/games/skirmish/create', setup);
  const credentials = [];
  for (const playerID of ['0', '1']) {
    const seat = { playerID, playerName: playerID };
    credentials.push((await line.json('POST', `/games/skirmish/${matchID}/join`, seat)).playerCredentials);
  }
  const moves = Array.from({ length }, (_, stateID) => {
    const playerID = String(stateID % 2);
    const payload = {
      type: 'run',
      args: [stateID % SOLDIERS.length],
      playerID,
      credentials: credentials[playerID],
    };
    return EVENT + JSON.stringify(['update', { type: 'MAKE_MOVE', payload }, stateID, matchID, playerID]);
  });

  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`);
  let waiting: { start: string; resolve(text: string): void; reject(error: Error): void };
  const hear = (start: string) =>
    new Promise<string>((resolve, reject) => (waiting = { start, resolve, reject }));
  const say = (text: string, answer: string) => (socket.send(text), hear(answer));
  socket.on('message', (bytes) => {
    const text = String(bytes);
    if (text === PING) socket.send(PONG);
    else if (text.startsWith(waiting.start)) waiting.resolve(text);
  });
  socket.on('error', (error) => waiting.reject(error));
  socket.on('close', () => waiting.reject(new Error('boardgame.io did not answer.')));
  const patience = setTimeout(() => socket.terminate(), PATIENCE_MS).unref();

  await hear('0');
  await say(JOIN, JOIN);
  await say(EVENT + JSON.stringify(['sync', matchID, '0', credentials[0], 2]), `${EVENT}["matchData"`);

  return async () => {
    let state = '';
    for (const move of moves) state = await say(move, `${EVENT}["update"`);
    clearTimeout(patience);
    socket.terminate();
    if (!state.includes(`"_stateID":${length},`) && !state.includes(`"_stateID":${length}}`))
      throw new Error('boardgame.io lost a move.');
  };
}
