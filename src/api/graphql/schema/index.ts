import {
  assertValidSchema,
  getNullableType,
  GraphQLInputObjectType,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLSchema,
  GraphQLString,
  isNonNullType,
  type GraphQLFieldConfig,
} from 'graphql';
import type {
  Access,
  Feed,
  Mutation,
  Operation,
  Query,
  Subscription,
} from '../../../app/operations/operation.ts';
import { unquoted } from '../../../app/operations/idempotency.ts';
import { perform, subscribe } from '../../../app/operations/perform.ts';
import { invalid } from '../../../app/operations/problem.ts';
import type { Identity } from '../../../app/relations/identities.ts';
import type { Relation } from '../../../app/relations/relation.ts';
import { capitalised } from '../../../text/words.ts';
import { fault } from '../../../validation/faults.ts';
import { identityFields } from './cache-ids.ts';
import { unmappable } from './declared.ts';
import { Inputs, type Values } from './inputs.ts';
import type { Context } from '../loaders.ts';
import { Outputs } from './outputs.ts';
import { relationFields, type Link } from './relations.ts';
import type { Sender } from '../sockets/sender.ts';

declare module 'graphql' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- an augmentation must repeat the parameters
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    /** The operation behind a root field. */
    operation?: Operation;
    /** Opens a subscription. Its field is then executed with each item as the root value. */
    open?: (sender: Sender, args: Values, signal: AbortSignal) => Promise<Feed<unknown> | null>;
  }
}

type RootField = GraphQLFieldConfig<unknown, Context>;

function accessNote(access: Access): string | undefined {
  if (access === 'anyone') return undefined;
  if (access === 'read') return 'Needs a token.';
  return access === 'account'
    ? 'Needs a token with `read`, `play` and `organise`.'
    : `Needs a token with the \`${access}\` scope.`;
}

function described({ summary, description, access }: Operation): string {
  return [summary.replace(/[^.?]$/, '$&.'), description, accessNote(access)].filter(Boolean).join('\n\n');
}

function queryField(operation: Query, inputs: Inputs): Partial<RootField> {
  const { fields, toRest } = inputs.fields(operation.input, operation.name);
  return {
    args: fields,
    resolve(_root, args: Values, { sender, loaders }, { path }) {
      const input = toRest(args, []);
      loaders.noteInput(path, input);
      return sender.readers.inTurn(operation, sender, () =>
        perform(sender.app, operation, { caller: sender.caller, input }),
      );
    },
  };
}

function keyOf(field: unknown, header: string | undefined): string | undefined {
  if (typeof field !== 'string') return header;
  if (header === undefined || unquoted(header) === unquoted(field)) return field;
  throw invalid([fault(['idempotencyKey'], 'differs from the Idempotency-Key header')]);
}

const idempotencyKey = {
  type: GraphQLString,
  description:
    'A repeat with the same key gets the first answer, and changes nothing. Keys are shared with REST.',
};

function mutationField(operation: Mutation, inputs: Inputs): Partial<RootField> {
  const name = `${capitalised(operation.name)}Input`;
  const { fields, toRest } = inputs.fields(operation.input, name);
  const type = new GraphQLInputObjectType({
    name,
    description: `The input of \`${operation.name}\`.`,
    fields: { ...fields, idempotencyKey },
  });
  const needed = Object.values(fields).some((field) => isNonNullType(field.type));
  return {
    args: { input: { type: needed ? new GraphQLNonNull(type) : type } },
    resolve(_root, args: { input?: Values | null }, { sender, loaders }, { path }) {
      const values = args.input ?? {};
      const input = toRest(values, []);
      loaders.clear();
      loaders.noteInput(path, input);
      return perform(sender.app, operation, {
        caller: sender.caller,
        input,
        idempotencyKey: keyOf(values.idempotencyKey, sender.idempotencyKey),
      });
    },
  };
}

function subscriptionField(operation: Subscription, inputs: Inputs): Partial<RootField> {
  const { fields, toRest } = inputs.fields(operation.input, operation.name);
  return {
    args: fields,
    resolve(item, args: Values, { loaders }, { path }) {
      loaders.noteInput(path, toRest(args, []));
      return item;
    },
    extensions: {
      operation,
      open: ({ app, caller }, args, signal) =>
        subscribe(app, operation, { caller, input: toRest(args, []) }, signal),
    },
  };
}

function rootField(operation: Operation, inputs: Inputs, outputs: Outputs): RootField {
  const type = outputs.typeOf(operation.output, operation.name);
  const common = { description: described(operation), extensions: { operation } };
  if (operation.kind === 'subscription') return { ...common, type, ...subscriptionField(operation, inputs) };
  const own = operation.kind === 'query' ? queryField(operation, inputs) : mutationField(operation, inputs);
  // Nullable, so that one failed field does not null the whole response.
  return { ...common, type: getNullableType(type), ...own };
}

function linkOf(relation: Relation, operations: readonly Operation[]): Link {
  const query = operations.find(({ kind, name }) => kind === 'query' && name === relation.to);
  if (query?.kind !== 'query') throw unmappable(relation.name, `there is no query called ${relation.to}`);
  return { relation, query };
}

/** Throws on a shape that has no GraphQL type, and on a name that is used twice. */
export function schemaOf(
  listed: readonly Operation[],
  relations: readonly Relation[] = [],
  identities: Readonly<Record<string, Identity>> = {},
): GraphQLSchema {
  const operations = new Set(
    listed.flatMap((operation) => [operation, ...(operation.route.alternatives ?? [])]),
  );
  const inputs = new Inputs();
  const links = relations.map((relation) => linkOf(relation, listed));
  const outputs: Outputs = new Outputs((owner, own) => ({
    ...(identities[owner] && identityFields(identities[owner], owner, own)),
    ...relationFields(links, { owner, own }, inputs, outputs),
  }));
  const root = (kind: Operation['kind']): GraphQLObjectType | undefined => {
    const fields = new Map<string, RootField>();
    for (const operation of operations) {
      if (operation.kind !== kind) continue;
      if (fields.has(operation.name)) throw unmappable(operation.name, `another ${kind} has that name`);
      fields.set(operation.name, rootField(operation, inputs, outputs));
    }
    return fields.size > 0
      ? new GraphQLObjectType({ name: capitalised(kind), fields: Object.fromEntries(fields) })
      : undefined;
  };
  const roots = { query: root('query'), mutation: root('mutation'), subscription: root('subscription') };
  // Fields are mapped lazily, so a throwaway schema is built first to discover every event type.
  const { types } = new GraphQLSchema(roots).toConfig();
  const schema = new GraphQLSchema({ ...roots, types: [...types, ...outputs.eventTypes] });
  assertValidSchema(schema);
  return schema;
}
