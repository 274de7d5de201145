import {
  GraphQLError,
  isValueNode,
  type ExecutionResult,
  type FormattedExecutionResult,
  type GraphQLFormattedError,
} from 'graphql';
import { explained, Problem } from '../../app/operations/problem.ts';
import type { Logger } from '../../app/services.ts';

/** A document or its variables were refused, so nothing was run. */
export class InvalidDocument extends Error {
  constructor(readonly errors: readonly GraphQLError[]) {
    super('The document is not valid.');
  }
}

export function invalidDocument(detail: string, limit?: string): InvalidDocument {
  return new InvalidDocument([
    new GraphQLError(detail, { extensions: limit === undefined ? {} : { limit } }),
  ]);
}

/** GraphQL quotes a bad value whole, however long it is. */
const LONGEST_MESSAGE = 1000;

function clipped(message: string): string {
  if (message.length <= LONGEST_MESSAGE) return message;
  return `${message.slice(0, LONGEST_MESSAGE / 2)} … ${message.slice(-LONGEST_MESSAGE / 2)}`.toWellFormed();
}

function invalidRequest({ message, locations, path, extensions }: GraphQLError): GraphQLFormattedError {
  return {
    message: clipped(message),
    locations,
    path,
    extensions: { ...extensions, code: 'invalid-request' },
  };
}

function told(error: unknown, log: Logger): GraphQLFormattedError {
  const cause = explained(error);
  if (cause instanceof Problem)
    return { message: cause.message, extensions: { ...cause.fields, code: cause.code } };
  log.error({ err: cause }, 'A GraphQL request failed.');
  return {
    message: 'Something went wrong in the service. It has been logged.',
    extensions: { code: 'internal-error' },
  };
}

/** What the caller is told of a request that failed as a whole. */
export function requestErrors(error: unknown, log: Logger): GraphQLFormattedError[] {
  return error instanceof InvalidDocument ? error.errors.map(invalidRequest) : [told(error, log)];
}

function fieldError(error: GraphQLError, log: Logger): GraphQLFormattedError {
  // A null variable where a value is needed is found only as the field runs.
  if (error.nodes?.some(isValueNode)) return invalidRequest(error);
  return { ...told(error.originalError ?? error, log), locations: error.locations, path: error.path };
}

export function presentResult({ data, errors }: ExecutionResult, log: Logger): FormattedExecutionResult {
  return errors ? { data, errors: errors.map((error) => fieldError(error, log)) } : { data };
}
