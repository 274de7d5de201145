import { inspect } from 'node:util';

/** The database cannot be opened. The message is one plain line for an operator, and holds no password. */
export class DatabaseUnusable extends Error {
  override readonly name = 'DatabaseUnusable';

  constructor(message: string, options?: ErrorOptions) {
    super(message.replace(/\s*[\r\n]\s*/g, ' '), options);
  }
}

/** What went wrong, in the failure's own words. Node gives a host with several addresses one error for each. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  // Emscripten throws objects that are not errors.
  if (typeof error === 'object' && error !== null && !(error instanceof Error)) return inspect(error);
  return error instanceof Error ? error.message : String(error);
}

export function lacksTls(error: unknown): boolean {
  return reasonOf(error) === 'The server does not support SSL connections';
}

const UNAVAILABLE_CODES = new Set([
  // Node's sockets
  ...['ECONNREFUSED', 'ECONNRESET', 'ECONNABORTED', 'EPIPE', 'ETIMEDOUT', 'ENOTFOUND', 'EAI_AGAIN'],
  ...['EHOSTUNREACH', 'EHOSTDOWN', 'ENETUNREACH', 'ENETDOWN', 'EADDRNOTAVAIL'],
  // Prisma: refused, unreachable, timed out, missing, denied, TLS, closed, and out of connections
  ...['P1000', 'P1001', 'P1002', 'P1003', 'P1008', 'P1010', 'P1011', 'P1017', 'P2024', 'P2037'],
]);

/** What Prisma's adapter calls a failed socket, when it reaches us from raw SQL or a COMMIT. */
const UNAVAILABLE_KINDS = new Set([
  'DatabaseNotReachable',
  'ConnectionClosed',
  'SocketTimeout',
  'TlsConnectionError',
]);

/**
 * SQLSTATEs: a broken connection (08), a refused login (28), no disk, memory or connections left (53), a shutdown
 * or a cancelled statement (57), an I/O error, a missing database, a standby, and a transaction that the server ended.
 */
const UNAVAILABLE_STATE = /^((08|28|53|57)[0-9A-Z]{3}|58030|3D000|25006|25P0[34])$/;

/** pg and Prisma's transactions give these failures no code of their own. */
const UNAVAILABLE_MESSAGE = new RegExp(
  `^(${[
    'Connection terminated',
    'timeout expired',
    // A server that stops takes its Unix socket with it, and Prisma keeps only the message.
    'connect E[A-Z]+ ',
    'timeout exceeded when trying to connect',
    'Client (has encountered a connection error|was closed) and is not queryable',
    'Cannot use a pool after calling end',
    'Transaction API error: (Unable to start a transaction|A \\w+ cannot be executed on an expired transaction)',
  ].join('|')})`,
  'm',
);

/** No space left, and an I/O error. */
const DISK_STATES = new Set(['53100', '58030']);

/** The embedded database stops when it cannot write its log, and its last words are all that we get. */
const EMBEDDED_DISK_FULL = /^Connection terminated: .*No space left on device/m;

/** Unique violations, serialisation failures and deadlocks, as Postgres and Prisma name them. */
const CONFLICT_CODES = new Set(['23505', '40001', '40P01', 'P2002', 'P2034']);

/** The database is unavailable, or the connection was lost. A write that failed like this may still have committed. */
export function isUnavailable(error: unknown): boolean {
  const layers = layersOf(error);
  if (codesOf(layers).some((code) => UNAVAILABLE_CODES.has(code) || UNAVAILABLE_STATE.test(code)))
    return true;
  if (textsOf(layers, 'severity').some((severity) => severity === 'FATAL' || severity === 'PANIC'))
    return true;
  if (textsOf(layers, 'kind').some((kind) => UNAVAILABLE_KINDS.has(kind))) return true;
  // A server's message can quote a user's text, so only the driver's own messages are read.
  return (
    !hasSqlState(layers) && textsOf(layers, 'message').some((message) => UNAVAILABLE_MESSAGE.test(message))
  );
}

/** Of the times when the database is unavailable, those when its disk is full or failing. It may still answer reads. */
export function isDiskFailure(error: unknown): boolean {
  const layers = layersOf(error);
  if (hasSqlState(layers)) return codesOf(layers).some((code) => DISK_STATES.has(code));
  return textsOf(layers, 'message').some((message) => EMBEDDED_DISK_FULL.test(message));
}

/** Another writer came first, and nothing of this transaction was stored. */
export function isConflict(error: unknown): boolean {
  return codesOf(layersOf(error)).some((code) => CONFLICT_CODES.has(code));
}

/** Prisma wraps its adapter's error, which wraps pg's, and how deep depends on the call that failed. */
function layersOf(error: unknown, depth = 0): object[] {
  if (typeof error !== 'object' || error === null || depth > 8) return [];
  const inner = ['cause', 'meta', 'driverAdapterError'].map((key): unknown => Reflect.get(error, key));
  return [error, ...inner.flatMap((each) => layersOf(each, depth + 1))];
}

function textsOf(layers: object[], key: string): string[] {
  return layers.map((layer): unknown => Reflect.get(layer, key)).filter((value) => typeof value === 'string');
}

function codesOf(layers: object[]): string[] {
  return [...textsOf(layers, 'code'), ...textsOf(layers, 'originalCode')];
}

function hasSqlState(layers: object[]): boolean {
  return textsOf(layers, 'originalCode').length > 0 || textsOf(layers, 'severity').length > 0;
}
