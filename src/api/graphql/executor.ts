import type { FastifyInstance } from 'fastify';
import {
  Location,
  OperationTypeNode,
  type DocumentNode,
  type ExecutionResult,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import mercurius from 'mercurius';
import type { Limits } from '../http/limits.ts';
import { admit, operationOf, parseDocument, type Params } from './limits/admission.ts';
import { isSafeToCompile } from './compiling.ts';
import type { Root } from './limits/cost.ts';
import { InvalidDocument, invalidDocument } from './errors.ts';
import { MAX_TOKENS, measure, requireShort } from './limits/extent.ts';
import { contextOf, type Context } from './loaders.ts';
import type { Sender } from './sockets/sender.ts';

/** Runs a query or a mutation. It throws if the request is refused as a whole. */
export type Executor = (sender: Sender, params: Params) => Promise<ExecutionResult>;

export class MutationByGet extends InvalidDocument {}

declare module 'mercurius' {
  interface MercuriusContext extends Context {
    params: Params;
  }
}

const CACHED_DOCUMENTS = 128;

function requireAllowed({ operation }: OperationDefinitionNode, roots: number, sender: Sender): void {
  if (operation === OperationTypeNode.SUBSCRIPTION) {
    throw invalidDocument('A subscription needs a WebSocket, with the graphql-transport-ws protocol.');
  }
  if (operation !== OperationTypeNode.MUTATION) return;
  if (sender.readOnly) throw new MutationByGet(invalidDocument('Send a mutation by POST.').errors);
  if (roots > 1 && sender.idempotencyKey !== undefined) {
    throw invalidDocument(
      'The Idempotency-Key header serves one mutation. Give each its own `idempotencyKey`.',
    );
  }
}

/**
 * Each root field counts against the rate limit as one REST request does. The first was counted when the document
 * arrived.
 */
async function spendOn(roots: readonly Root[], { caller, address }: Sender, limits: Limits): Promise<void> {
  for (const [index, { field }] of roots.entries()) {
    if (index > 0) limits.spend(caller, address);
    if (field?.extensions.operation) await limits.spendOnEntry(field.extensions.operation, address);
  }
}

/** Mercurius parses, validates, caches and compiles. Its routes are left out, since they coerce what they are sent. */
export async function executorOf(
  server: FastifyInstance,
  schema: GraphQLSchema,
  limits: Limits,
): Promise<Executor> {
  await server.register(mercurius, {
    schema,
    routes: false,
    cache: CACHED_DOCUMENTS,
    // Compile however busy the event loop is, since that is when it helps most.
    jit: { minCount: 3, eluThreshold: 1 },
    graphql: { parseOptions: { maxTokens: MAX_TOKENS } },
    errorFormatter: (response) => ({ statusCode: 200, response }),
  });

  const compilable = new WeakSet<DocumentNode>();

  server.graphql.addHook('preValidation', async (_schema, document: DocumentNode | null, { params }) => {
    // Mercurius tries to read text that is not GraphQL as a JSON syntax tree, which would bypass our limits. So parse
    // it again.
    const parsed = document?.loc instanceof Location ? document : parseDocument(params.query);
    if (isSafeToCompile(schema, parsed, measure(parsed))) compilable.add(parsed);
  });

  server.graphql.addHook('preExecution', async (_schema, document, { sender, params }) => {
    const operation = operationOf(document, params);
    const roots = admit(schema, document, operation, params);
    requireAllowed(operation, roots.length, sender);
    await spendOn(roots, sender, limits);
    // Mercurius does not compile a document that a hook returns, so returning it opts out.
    return compilable.has(document) ? undefined : { document };
  });

  return async (sender, params) => {
    requireShort(params.query);
    try {
      return await server.graphql(
        params.query,
        { ...contextOf(sender), params },
        params.variables ?? {},
        params.operationName ?? undefined,
      );
    } catch (error) {
      if (
        !(error instanceof Error && 'errors' in error && Array.isArray(error.errors)) ||
        error instanceof InvalidDocument
      )
        throw error;
      // If the error is one of parsing, this throws it again in our own wording.
      parseDocument(params.query);
      throw new InvalidDocument(error.errors);
    }
  };
}
