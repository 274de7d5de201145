// A bare broadcast: the body of each POST goes to every WebSocket, as one message.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';

const server = createServer(async (request, response) => {
  const message = await buffer(request);
  for (const client of sockets.clients) client.send(message, { binary: false });
  response.end('{}');
});
const sockets = new WebSocketServer({ server });
server.keepAliveTimeout = 0;
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
