import { getNullableType, GraphQLString, type GraphQLFieldConfig, type GraphQLResolveInfo } from 'graphql';
import { z } from 'zod';
import type { Query } from '../../../app/operations/operation.ts';
import { Problem } from '../../../app/operations/problem.ts';
import type { Fields, Relation } from '../../../app/relations/relation.ts';
import { unmappable } from './declared.ts';
import type { Inputs, Values } from './inputs.ts';
import type { Context, Loaders } from '../loaders.ts';
import type { ObjectFields, Outputs } from './outputs.ts';
import { isSpent, priceOf, spend, STEP, valuesSelected } from '../limits/relation-cost.ts';

/** A relation, with the query that answers it. */
export interface Link {
  readonly relation: Relation;
  readonly query: Query;
}

declare module 'graphql' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- an augmentation must repeat the parameters
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    link?: Link;
  }
}

const listSchema = z.object({ items: z.array(z.object({ id: z.unknown() }).loose()) });
const indexes = new WeakMap<object, Map<unknown, Fields>>();

function itemOf(list: object, id: unknown): Fields | undefined {
  const index = indexes.get(list) ?? new Map(listSchema.parse(list).items.map((item) => [item.id, item]));
  indexes.set(list, index);
  return index.get(id);
}

async function follow(
  link: Link,
  value: Fields,
  given: Fields,
  loaders: Loaders,
  info: GraphQLResolveInfo,
): Promise<unknown> {
  const { relation, query } = link;
  // The field that went past the limit has said so. An error from each of the rest would itself be a huge reply.
  if (isSpent(loaders)) return null;
  spend(loaders, STEP);
  const origin = { value, asked: loaders.inputAbove(info.path), call: loaders.call };
  const fixed = await relation.input(origin);
  if (!fixed || isSpent(loaders)) return null;
  const input = { ...given, ...fixed };
  const answer = await loaders.load(query, input, () => spend(loaders, priceOf(link, input.limit)));
  if (isSpent(loaders)) return null;
  const found = relation.item ? itemOf(Object(answer), relation.item(origin)) : answer;
  spend(loaders, valuesSelected(found, info));
  loaders.noteInput(info.path, input);
  return found;
}

function nullIfNotFound(error: unknown): null {
  if (error instanceof Problem && error.kind === 'not-found') return null;
  throw error;
}

function fieldOf(link: Link, inputs: Inputs, outputs: Outputs): GraphQLFieldConfig<Fields, Context> {
  const { relation, query } = link;
  const offered = (relation.args ?? []).map((name) => {
    if (!(name in query.input.shape)) throw unmappable(relation.name, `${query.name} takes no ${name}`);
    return [name, query.input.shape[name]];
  });
  const { fields, toRest } = inputs.fields(z.object(Object.fromEntries(offered)), relation.name);
  const { output } = query;
  const answer = relation.item && output instanceof z.ZodObject ? output.shape.items.element : output;
  return {
    type: getNullableType(outputs.typeOf(answer, relation.name)),
    description: relation.description,
    args: fields,
    extensions: { link },
    resolve: (value, args: Values, { loaders }, info) =>
      follow(link, value, toRest(args, []), loaders, info).catch(nullIfNotFound),
  };
}

function belongs({ on, name }: Relation, owner: string, own: ObjectFields): boolean {
  if ('field' in on) {
    const field = on.except?.includes(owner) ? undefined : own[on.field];
    return field !== undefined && getNullableType(field.type) === GraphQLString && !(name in own);
  }
  if (on.includes(owner) && name in own) throw unmappable(`${owner}.${name}`, 'a field has that name');
  return on.includes(owner);
}

/** The relations of the type `owner`, whose other fields are `own`. */
export function relationFields(
  links: readonly Link[],
  { owner, own }: { owner: string; own: ObjectFields },
  inputs: Inputs,
  outputs: Outputs,
): ObjectFields {
  return Object.fromEntries(
    links
      .filter(({ relation }) => belongs(relation, owner, own))
      .map((link) => [link.relation.name, fieldOf(link, inputs, outputs)]),
  );
}
