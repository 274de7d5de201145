import {
  execute,
  executeSync,
  getArgumentValues,
  getVariableValues,
  GraphQLError,
  print,
  validate,
  visit,
  type DocumentNode,
  type FieldNode,
  type GraphQLField,
  type OperationDefinitionNode,
} from 'graphql';
import type { Feed } from '../../../app/operations/operation.ts';
import type { Logger } from '../../../app/services.ts';
import { sha256 } from '../../../engine/record/digest.ts';
import { admit, type Params } from '../limits/admission.ts';
import type { Endpoint } from '../endpoint.ts';
import { InvalidDocument, invalidDocument, presentResult } from '../errors.ts';
import { measure } from '../limits/extent.ts';
import type { Values } from '../schema/inputs.ts';
import { contextOf } from '../loaders.ts';
import { MAX_COST } from '../limits/relation-cost.ts';
import { replyText } from '../reply.ts';
import type { Sender } from './sender.ts';

/** An open subscription. */
export interface Following {
  /** Null when nothing is left to send. */
  readonly feed: Feed<unknown> | null;
  /** The JSON of the result for one item. */
  resultFor(item: unknown): string;
  /** In place of `resultFor`, for a selection with relations. What they give depends on the caller and the moment. */
  readonly loadResultFor?: (item: unknown) => Promise<string>;
}

export interface SubscriptionRequest extends Params {
  readonly document: DocumentNode;
  readonly operation: OperationDefinitionNode;
}

/** Each item's serialised result, cached for each selection that its readers asked for. */
const written = new WeakMap<object, Map<string, string>>();

/** An item can live as long as its game is followed, so its cache is bounded. */
const MOST_FORMS_KEPT = 16;

/** A message whose relations cost more than this counts against the rate limit, as a request does. */
const FREE_COST = MAX_COST / 10;

function cachedResult(item: unknown, form: string, write: () => string): string {
  if (!(item instanceof Object)) return write();
  const forms = written.get(item) ?? new Map<string, string>();
  const known = forms.get(form);
  if (known !== undefined) return known;
  const text = write();
  if (forms.size < MOST_FORMS_KEPT) written.set(item, forms.set(form, text));
  return text;
}

/** Checks a subscription as any other document is checked, and opens it. */
export async function follow(
  { schema, limits }: Endpoint,
  sender: Sender,
  request: SubscriptionRequest,
  signal: AbortSignal,
  log: Logger,
): Promise<Following> {
  const { document, operation, operationName } = request;
  measure(document);
  const faults = validate(schema, document);
  if (faults.length > 0) throw new InvalidDocument(faults);
  const variableValues = request.variables ?? {};
  const { coerced, errors } = getVariableValues(schema, operation.variableDefinitions ?? [], variableValues, {
    maxErrors: 50,
  });
  if (errors) throw new InvalidDocument(errors);

  const [root, ...others] = admit(schema, document, operation, request);
  const open = root?.field?.extensions.open;
  if (!root?.field || !open || others.length > 0)
    throw invalidDocument('A subscription selects exactly one field.');
  const feed = await open(sender, argumentsOf(root.field, root.node, coerced), signal);

  const form = formOf(document, operation, root.node, coerced);
  const asked = { schema, document, operationName, variableValues };
  const write = (rootValue: unknown): string =>
    JSON.stringify(presentResult(executeSync({ ...asked, rootValue, contextValue: contextOf(sender) }), log));
  const loadResultFor = async (rootValue: unknown): Promise<string> => {
    const contextValue = contextOf(sender);
    const result = await execute({ ...asked, rootValue, contextValue });
    if (contextValue.loaders.spent > FREE_COST) limits.spend(sender.caller, sender.address);
    return replyText(result, log);
  };
  return {
    feed,
    resultFor: (item) => cachedResult(item, form, () => write(item)),
    ...(root.related && { loadResultFor }),
  };
}

/**
 * A cache key of everything that a result depends on, apart from its item. It leaves out the root field's
 * arguments, so readers who resumed from different places share it.
 */
function formOf(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  root: FieldNode,
  variables: Values,
): string {
  const used: unknown[] = [];
  const shape = visit(document, {
    Argument: (argument) => (root.arguments?.includes(argument) ? null : undefined),
    VariableDefinition: () => null,
    Variable: ({ name }) => void used.push(variables[name.value]),
  });
  return sha256(JSON.stringify([print(shape), operation.name?.value, used]));
}

function argumentsOf(field: GraphQLField<unknown, unknown>, node: FieldNode, variables: Values): Values {
  try {
    return getArgumentValues(field, node, variables);
  } catch (error) {
    throw error instanceof GraphQLError ? new InvalidDocument([error]) : error;
  }
}
