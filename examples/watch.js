// Prints each card of a game as it turns over, from a GraphQL subscription. With no id, it watches the newest game.
//   node examples/watch.js [GAME_ID]
import { createClient as createSocketClient } from 'graphql-ws';
import { createClient } from 'skirmish-umpire/client';
import WebSocket from 'ws';

const { UMPIRE_URL: url = 'http://127.0.0.1:4000', UMPIRE_TOKEN: token } = process.env;

const gameId = process.argv[2] ?? (await createClient({ url, token }).games({ limit: 1 })).items[0]?.id;
if (!gameId) {
  console.error('There is no game to watch. Start one with: node examples/play.js');
  process.exit(1);
}

const socket = createSocketClient({
  url: `${url.replace(/^http/, 'ws')}/graphql`,
  // Node 20 has no WebSocket of its own. In a browser, leave this out.
  webSocketImpl: WebSocket,
  connectionParams: token ? { authorization: `Bearer ${token}` } : {},
});

const query = `subscription ($gameId: String!, $after: Int) {
  gameEvents(gameId: $gameId, after: $after) {
    seq
    type
    ... on CardFlipped { card deck purpose }
  }
}`;

// graphql-ws sends these again when it reconnects, so moving `after` on makes it resume.
const variables = { gameId, after: 0 };

for await (const { data, errors } of socket.iterate({ query, variables })) {
  if (errors) throw new Error(errors[0].message);
  const { seq, type, card, deck, purpose } = data.gameEvents;
  variables.after = seq;
  if (type === 'card-flipped')
    console.log(`#${seq} ${card ?? 'face down'} from the ${deck} deck: ${purpose}`);
}
console.log('The game has ended.');
