import {
  getOperationAST,
  GraphQLError,
  parse,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { requireAffordable, rootsOf, type Root } from './cost.ts';
import { InvalidDocument, invalidDocument } from '../errors.ts';
import { MAX_TOKENS, requireShort } from './extent.ts';
import type { Values } from '../schema/inputs.ts';

/** A request, over either transport. */
export interface Params {
  readonly query: string;
  readonly operationName?: string | null | undefined;
  readonly variables?: Values | null | undefined;
}

export function parseDocument(source: string): DocumentNode {
  requireShort(source);
  try {
    return parse(source, { maxTokens: MAX_TOKENS });
  } catch (error) {
    if (error instanceof RangeError)
      throw invalidDocument('The document is nested past the limit on depth.', 'depth');
    if (!(error instanceof GraphQLError)) throw error;
    if (!error.message.includes(`${MAX_TOKENS} tokens`)) throw new InvalidDocument([error]);
    throw invalidDocument(
      `The document is too large: the limit is ${MAX_TOKENS.toLocaleString('en')} tokens.`,
      'tokens',
    );
  }
}

export function operationOf(document: DocumentNode, { operationName }: Params): OperationDefinitionNode {
  const operation = getOperationAST(document, operationName);
  if (operation) return operation;
  if (operationName == null)
    throw invalidDocument('Send one operation, or say which to run with `operationName`.');
  throw invalidDocument(`The document has no operation named "${operationName}".`);
}

const priced = new WeakMap<OperationDefinitionNode, Root[]>();

/** The root fields of an operation in a valid document, if it is within the cost bound. */
export function admit(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  { variables }: Params,
): Root[] {
  const roots = priced.get(operation) ?? rootsOf(schema, document, operation);
  priced.set(operation, roots);
  requireAffordable(roots, operation, variables ?? undefined);
  return roots;
}
