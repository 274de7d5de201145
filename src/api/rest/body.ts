import type { FastifyRequest } from 'fastify';
import { isTooDeep, TOO_DEEP } from '../../app/operations/request-text.ts';
import { malformed } from '../http/problems.ts';

/** It drops a byte-order mark. */
const utf8 = new TextDecoder('utf-8', { fatal: true });

const JSON_TYPE = /^application\/([\w.-]+\+)?json$/;
/** What `curl -d` sends unless it is told otherwise. */
const CURL_TYPE = 'application/x-www-form-urlencoded';

function mediaTypeOf({ headers }: FastifyRequest): string | undefined {
  return headers['content-type']?.split(';', 1)[0]?.trim().toLowerCase();
}

function bytesOf({ body, headers }: FastifyRequest): Uint8Array {
  if (!(body instanceof Uint8Array)) return new Uint8Array();
  if ((headers['content-encoding'] ?? 'identity') !== 'identity')
    throw malformed('its body must not be compressed');
  return body;
}

/** Undefined when there is no body. */
export function jsonBody(request: FastifyRequest): unknown {
  const bytes = bytesOf(request);
  if (bytes.length === 0) return undefined;
  const type = mediaTypeOf(request);
  if (type !== undefined && type !== CURL_TYPE && !JSON_TYPE.test(type)) {
    throw malformed('its body must be JSON, sent with "Content-Type: application/json"');
  }
  return parsed(decoded(bytes));
}

/** An operation checks its own input for depth, so this is for a body that may not get that far. */
export function requireShallow(body: unknown): void {
  if (isTooDeep(body)) throw malformed(TOO_DEEP);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw malformed(`its body is not valid JSON (${error.message.toWellFormed()})`);
  }
}

function decoded(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw malformed('its body is not valid UTF-8');
  }
}

/** Browsers and tools send many content types for the same file, so only JSON and multipart are refused. */
export function fileBody(request: FastifyRequest, expected: string): Uint8Array {
  const type = mediaTypeOf(request) ?? expected;
  if (type !== expected && (JSON_TYPE.test(type) || type.startsWith('multipart/'))) {
    throw malformed(`its body must be the file itself, sent with "Content-Type: ${expected}"`);
  }
  return bytesOf(request);
}
