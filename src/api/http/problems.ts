import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { ConnectionError, FastifyReply, FastifyRequest } from 'fastify';
import { explained, invalid, Problem, tooLarge, type ProblemFields } from '../../app/operations/problem.ts';
import { statusOf } from './status.ts';

export const PROBLEM_TYPE = 'application/problem+json';
export const MEGABYTE = 1024 * 1024;

/** RFC 9457. With no `type`, its `title` is the status's own phrase. */
export function problemJson(status: number, code: string, detail: string, fields?: ProblemFields): string {
  return JSON.stringify({ title: STATUS_CODES[status], status, code, detail, ...fields });
}

export function sendProblem(
  reply: FastifyReply,
  status: number,
  code: string,
  detail: string,
  fields?: ProblemFields,
): void {
  if (status === 401) reply.header('www-authenticate', 'Bearer realm="Skirmish Umpire"');
  if (fields?.retryAfter !== undefined) reply.header('retry-after', fields.retryAfter);
  reply.code(status).header('cache-control', 'no-store').type(PROBLEM_TYPE);
  reply.send(Buffer.from(problemJson(status, code, detail, fields)));
}

/** A fault of the request as a whole. */
export function malformed(detail: string): Problem {
  return invalid([{ pointer: '', detail }]);
}

export function badEscape(): Problem {
  return malformed('its URL has a % escape that is not valid UTF-8');
}

/** Answers any error. One that is not the caller's fault is logged, and the caller is told only the request's id. */
export function answerError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const problem = problemIn(explained(error), request);
  if (!problem) {
    request.log.error({ err: error }, 'A request failed.');
    return sendProblem(
      reply,
      500,
      'internal-error',
      `The service failed. Its log has the cause, under request ${request.id}.`,
    );
  }
  // Fastify would hang up on a client that is still sending, which would then see a reset in place of this reply.
  if (problem.kind === 'too-large') reply.removeHeader('connection');
  sendProblem(reply, statusOf(problem), problem.code, problem.message, problem.fields);
}

function problemIn(error: unknown, request: FastifyRequest): Problem | undefined {
  if (error instanceof Problem) return error;
  if (!(error instanceof Error)) return undefined;
  switch ('code' in error && error.code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return tooLarge(`The limit for this body is ${request.routeOptions.bodyLimit / MEGABYTE} MB.`);
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return malformed('its Content-Type is not one that is read here');
    case 'FST_ERR_BAD_URL':
      return badEscape();
  }
  const status = 'statusCode' in error ? Number(error.statusCode) : 500;
  return status >= 400 && status < 500 ? malformed('it could not be read') : undefined;
}

/** Answers what Node could not read as HTTP, for which there is no request or reply. */
export function answerClientError(error: ConnectionError, socket: Socket): void {
  if (error.code === 'ECONNRESET' || !socket.writable) return void socket.destroy();
  const late = error.code === 'ERR_HTTP_REQUEST_TIMEOUT';
  const problem =
    error.code === 'HPE_HEADER_OVERFLOW'
      ? tooLarge('The limit for the URL and headers together is 16 kB.')
      : malformed(late ? 'it took too long to arrive' : 'it is not valid HTTP');
  const status = late ? 408 : statusOf(problem);
  const body = problemJson(status, problem.code, problem.message, problem.fields);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}
