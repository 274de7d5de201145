import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

const PATIENCE_MS = 60_000;

/** A request's bytes, made before the clock starts. A string is sent as a results file. */
export function request(method: string, path: string, body?: object | string, headers = {}): Buffer {
  const text = typeof body === 'object' ? JSON.stringify(body) : (body ?? '');
  const all = {
    host: '127.0.0.1',
    ...(body !== undefined && { 'content-type': typeof body === 'string' ? 'text/csv' : 'application/json' }),
    'content-length': Buffer.byteLength(text),
    ...headers,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return Buffer.from(`${method} ${path} HTTP/1.1\r\n${lines.join('')}\r\n${text}`);
}

export async function socketTo(url: string): Promise<Socket> {
  const socket = connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true });
  await once(socket, 'connect');
  return socket;
}

/** One kept-alive HTTP connection. The load shares its cores with the servers, and Node's client costs as much as one. */
export class HttpConnection {
  private received: Buffer[] = [];
  /** The bytes of the reply's body that have yet to come, once its head has. */
  private lacking = 0;
  private waiting?: { resolve(body: Buffer): void; reject(error: Error): void };

  private constructor(private readonly socket: Socket) {
    socket.on('data', (chunk: Buffer) => this.receive(chunk));
    socket.on('error', (error) => this.waiting?.reject(error));
    socket.on('close', () => this.waiting?.reject(new Error('The server hung up.')));
    socket.setTimeout(PATIENCE_MS, () => this.waiting?.reject(new Error('The server did not answer.')));
  }

  /** Lends a connection for as long as `use` takes. */
  static async with<Value>(url: string, use: (line: HttpConnection) => Promise<Value>): Promise<Value> {
    const socket = await socketTo(url);
    return use(new HttpConnection(socket)).finally(() => socket.destroy());
  }

  /** Gives the reply's body, and fails on any status but 2xx. */
  send(bytes: Buffer): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      this.socket.write(bytes);
    });
  }

  async json(...parts: Parameters<typeof request>) {
    return JSON.parse(String(await this.send(request(...parts))));
  }

  private receive(chunk: Buffer): void {
    this.received.push(chunk);
    if ((this.lacking -= chunk.length) > 0) return;
    const bytes = this.received.length === 1 ? chunk : Buffer.concat(this.received);
    const headEnd = bytes.indexOf('\r\n\r\n');
    if (headEnd < 0) return;
    const head = bytes.toString('latin1', 0, headEnd);
    const body = bytes.subarray(headEnd + 4);
    this.lacking = Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0) - body.length;
    if (this.lacking > 0) return;
    this.received = [];
    if (head.startsWith('HTTP/1.1 2')) this.waiting?.resolve(body);
    else this.waiting?.reject(new Error(`${head.split('\r\n', 1)[0]}: ${body}`));
  }
}

/** Runs `count` callers at once, each on a connection of its own. */
export function together<Value>(
  url: string,
  count: number,
  call: (line: HttpConnection, index: number) => Promise<Value>,
): Promise<Value[]> {
  return Promise.all(
    Array.from({ length: count }, (_, index) => HttpConnection.with(url, (line) => call(line, index))),
  );
}
