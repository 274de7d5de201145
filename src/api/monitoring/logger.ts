import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Writable } from 'node:stream';
import { pino, type DestinationStream, type Logger } from 'pino';
import type { LogLevel } from './log-level.ts';

export interface LogSettings {
  readonly level: LogLevel;
  /** It is given lines of JSON. */
  readonly destination: DestinationStream;
}

export function createLogger({ level, destination }: LogSettings): Logger {
  const formatters = { level: (label: string) => ({ level: label }) };
  // Fastify's own serialiser would log a request's URL, which can hold a ticket.
  const serializers = { err: describeError, req: ({ method }: IncomingMessage) => ({ method }) };
  return pino(
    { level, base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters, serializers },
    destination,
  );
}

/** Logs only the safe parts of an error. Its other fields, and a database's message, can hold a query's values. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const fromDatabase = /^(Prisma|DriverAdapter)/.test(error.name) || 'severity' in error;
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: fromDatabase
      ? /Code: `\w+`/.exec(error.message)?.[0]
      : error.message.replace(/umpire_t[a-z]+_\w+/g, '[hidden]'),
    stack: error.stack?.match(/^ {4}at .*$/gm)?.join('\n'),
  };
}

/** A proxy's id is kept, so that its log and ours can be matched. */
export function requestId({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w.:-]{1,64}$/.test(given) ? given : randomUUID();
}

const FLUSH_MS = 20;
const MAX_UNREAD = 8 * 1024 * 1024;

/**
 * Buffers lines, since a write for each request is slow. If nothing reads the log, lines are dropped so that the
 * service never blocks.
 */
export function gathered(stream: Writable): DestinationStream {
  let lines = '';
  const flush = (): void => {
    if (lines !== '' && stream.writable && stream.writableLength < MAX_UNREAD) stream.write(lines);
    lines = '';
  };
  stream.on('error', () => undefined);
  process.on('exit', flush);
  return {
    write(line) {
      if (lines === '') setTimeout(flush, FLUSH_MS);
      lines += line;
    },
  };
}
