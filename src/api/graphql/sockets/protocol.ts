import { GraphQLError, OperationTypeNode, type ExecutionArgs, type GraphQLSchema } from 'graphql';
import { makeServer, type Server } from 'graphql-ws';
import { operationOf, parseDocument } from '../limits/admission.ts';
import type { Connection } from './connection.ts';
import { requestErrors } from '../errors.ts';

const INIT_WAIT = 3000;

/** The context that graphql-ws keeps for each socket. */
export interface Opening {
  readonly connection: Connection;
  /** The header of its upgrade request, for clients that cannot send a payload. */
  readonly authorization: string | undefined;
}

/**
 * Wraps `work` as the iterator that graphql-ws expects. The work sends its own results. graphql-ws sends
 * `complete` or `error` when it ends, and aborts it when the client completes or the socket closes.
 */
function task(work: (signal: AbortSignal) => Promise<void>): AsyncIterableIterator<never> {
  const ending = new AbortController();
  const done = { done: true, value: undefined } as const;
  const aborted = new Promise((resolve) => ending.signal.addEventListener('abort', resolve));
  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    async next() {
      try {
        await Promise.race([work(ending.signal), aborted]);
        return done;
      } finally {
        ending.abort();
      }
    },
    async return() {
      ending.abort();
      return done;
    },
  };
}

function run({ contextValue }: ExecutionArgs): AsyncIterableIterator<never> {
  if (typeof contextValue !== 'function') throw new TypeError('A request has no work to do.');
  return task((signal) => contextValue(signal));
}

/** The `graphql-transport-ws` protocol, for every socket. */
export function protocolFor(schema: GraphQLSchema): Server<Opening> {
  return makeServer<Record<string, unknown>, Opening>({
    connectionInitWaitTimeout: INIT_WAIT,
    onConnect: ({ extra, connectionParams }) =>
      extra.connection.signIn(connectionParams, extra.authorization),
    async onSubscribe({ extra: { connection } }, id, params) {
      try {
        const sender = await connection.sender();
        const document = parseDocument(params.query);
        const operation = operationOf(document, params);
        const work = (signal: AbortSignal): Promise<void> =>
          operation.operation === OperationTypeNode.SUBSCRIPTION
            ? connection.stream(id, sender, { ...params, document, operation }, signal)
            : connection.answer(id, sender, params, signal);
        return { schema, document, operationName: params.operationName, contextValue: work };
      } catch (error) {
        return [new GraphQLError('Refused', { originalError: error instanceof Error ? error : undefined })];
      }
    },
    execute: run,
    subscribe: run,
    onError: ({ extra }, _id, _params, errors) =>
      errors.flatMap((error) => requestErrors(error.originalError ?? error, extra.connection.log)),
  });
}
