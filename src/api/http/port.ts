import { once } from 'node:events';
import { createServer } from 'node:net';

export interface Address {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
}

/** Binds the address and releases it, so that a taken port is reported before the database is opened. */
export async function checkAddress(address: Address): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(address.port, address.host);
  await once(probe, 'listening').catch((error: unknown) => Promise.reject(cannotListen(error, address)));
  await once(probe.close(), 'close');
}

/** One plain line for the operator, where the cause is known. */
export function cannotListen(error: unknown, { host, port }: Address): unknown {
  switch (error instanceof Error && 'code' in error && error.code) {
    case 'EADDRINUSE':
      return new Error(`Port ${port} on ${host} is already in use. Choose another with --port or PORT.`);
    case 'EACCES':
      return new Error(`This user may not listen on port ${port}. Choose another with --port or PORT.`);
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'EAI_AGAIN':
    case 'EINVAL':
    case 'ENOTFOUND':
      return new Error(
        `The host ${host} is not an address of this machine. Choose another with --host or HOST.`,
      );
    default:
      return error;
  }
}

/** A URL that works from this machine, even when the server listens on every address. */
export function urlOf({ host, port }: Address): string {
  const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}
