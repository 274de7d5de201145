import {
  GraphQLBoolean,
  GraphQLEnumType,
  GraphQLError,
  GraphQLFloat,
  GraphQLInt,
  GraphQLScalarType,
  GraphQLString,
  Kind,
  type GraphQLLeafType,
} from 'graphql';
import { z } from 'zod';
import { bare, descriptionOf, nameOf, type Bare } from './declared.ts';

export const jsonType = new GraphQLScalarType({
  name: 'JSON',
  description: 'Any JSON value, spelt as it is in REST.',
});

/** Accepts any string. The operation validates it, so that errors read the same as in REST. */
function textScalar(name: string, description: string | undefined): GraphQLScalarType {
  const text = (value: unknown): string => {
    if (typeof value !== 'string') throw new TypeError(`A ${name} is a string.`);
    return value;
  };
  return new GraphQLScalarType({
    name,
    description,
    serialize: text,
    parseValue: text,
    parseLiteral(node) {
      if (node.kind !== Kind.STRING)
        throw new GraphQLError(`A ${name} is a string, in quotes.`, { nodes: node });
      return node.value;
    },
  });
}

/** Maps each `UPPER_CASE` name to its REST spelling, so that GraphQL converts both ways. */
function enumType(schema: z.ZodEnum, where: string): GraphQLEnumType {
  const values = schema.options.map((value) => [String(value).toUpperCase().replaceAll('-', '_'), { value }]);
  return new GraphQLEnumType({
    name: nameOf(schema, where),
    description: descriptionOf(schema),
    values: Object.fromEntries(values),
  });
}

function literalType(values: readonly unknown[]): GraphQLLeafType {
  if (values.every((value) => typeof value === 'string')) return GraphQLString;
  if (values.every((value) => typeof value === 'boolean')) return GraphQLBoolean;
  return values.every(Number.isInteger) ? GraphQLInt : jsonType;
}

const named = new WeakMap<z.core.$ZodType, GraphQLLeafType>();

function cachedLeafType(schema: z.core.$ZodType, make: () => GraphQLLeafType): GraphQLLeafType {
  const type = named.get(schema) ?? make();
  named.set(schema, type);
  return type;
}

/** The scalar or enum for a schema, which is the same on input and output. Undefined if it has parts. */
export function leafType({ schema, name }: Bare, where: string): GraphQLLeafType | undefined {
  if (schema instanceof z.ZodEnum) return cachedLeafType(schema, () => enumType(schema, where));
  if (schema instanceof z.ZodLiteral) return literalType(schema.def.values);
  if (schema instanceof z.ZodNumber) return schema.format?.includes('int') ? GraphQLInt : GraphQLFloat;
  // A GraphQL union holds only objects, so a value such as "a number, or text" is given as it is in REST.
  if (schema instanceof z.ZodUnion && schema.options.every((option) => leafType(bare(option), where)))
    return jsonType;
  switch (schema._zod.def.type) {
    case 'string':
      return name === undefined
        ? GraphQLString
        : cachedLeafType(schema, () => textScalar(name, descriptionOf(schema)));
    case 'boolean':
      return GraphQLBoolean;
    case 'record':
    case 'unknown':
    case 'null':
    case 'never':
      return jsonType;
    default:
      return undefined;
  }
}
