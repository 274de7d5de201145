import type { IncomingMessage, Server } from 'node:http';
import { createServer } from 'node:http';
import type { Duplex } from 'node:stream';

function headWithoutUpgrade({ method, url, httpVersion, rawHeaders }: IncomingMessage): Buffer {
  const headers = rawHeaders.flatMap((name, index) =>
    index % 2 === 0 && name.toLowerCase() !== 'upgrade' ? [`${name}: ${rawHeaders[index + 1]}\r\n`] : [],
  );
  return Buffer.from(`${method} ${url} HTTP/${httpVersion}\r\n${headers.join('')}\r\n`, 'latin1');
}

/**
 * A stand-in for `server` that hears only of WebSockets to `path`. Once anything listens for upgrades, Node stops
 * reading every request that offers one, as Java's client and `curl --http2` do. Those are handed back, less the offer.
 */
export function websocketsTo(path: string, server: Server): Server {
  const chosen = createServer();
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, rest: Buffer) => {
    const wanted =
      request.method === 'GET' &&
      request.url?.split('?')[0] === path &&
      request.headers.upgrade?.toLowerCase() === 'websocket';
    if (wanted && chosen.emit('upgrade', request, socket, rest)) return;
    socket.unshift(Buffer.concat([headWithoutUpgrade(request), rest]));
    server.emit('connection', socket);
  });
  return chosen;
}
