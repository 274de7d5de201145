import { z } from 'zod';
import { capitalised } from '../../../text/words.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const DEFINITION = '#/$defs/';
const COMPONENT = '#/components/schemas/';

interface Converted {
  /** Each of the schemas that were given, under its own key. */
  readonly roots: Record<string, JsonSchema>;
  readonly named: Record<string, JsonSchema>;
}

export interface Components {
  readonly requests: Record<string, JsonSchema>;
  readonly replies: Record<string, JsonSchema>;
  readonly schemas: Record<string, JsonSchema>;
}

export function componentRef(name: string): JsonSchema {
  return { $ref: COMPONENT + name };
}

/**
 * The component `name`, and one for each of its fields that has a default. Generators such as openapi-typescript take
 * a field with a `default` of its own to be always present, which makes callers send it.
 */
export function withNamedDefaults(name: string, body: JsonSchema): Record<string, JsonSchema> {
  const named: Record<string, JsonSchema> = {};
  const properties = Object.entries(body.properties ?? {}).map(([field, schema]) => {
    if (typeof schema !== 'object' || schema.default === undefined) return [field, schema];
    const description = schema.description ?? `The default is \`${JSON.stringify(schema.default)}\`.`;
    named[name + capitalised(field)] = { ...schema, description };
    return [field, componentRef(name + capitalised(field))];
  });
  return { ...named, [name]: { ...body, properties: Object.fromEntries(properties) } };
}

/**
 * Turns Zod schemas into JSON Schemas that share named components. A request refuses unknown fields and may leave
 * out defaults, and a reply does neither, so a shape `Point` in a request is a second component, `PointInput`.
 */
export function componentsOf(
  requests: Record<string, z.ZodType>,
  replies: Record<string, z.ZodType>,
): Components {
  const output = convert(replies, 'output');
  const input = convert(requests, 'input');
  const isShared = (name: string): boolean => {
    const [asked, given = asked] = [input.named[name], output.named[name]];
    return (
      typeof asked?.type === 'string' &&
      !['object', 'array'].includes(asked.type) &&
      JSON.stringify(asked) === JSON.stringify(given)
    );
  };
  const sent = renamed(input, (name) => (isShared(name) || name.endsWith('Input') ? name : `${name}Input`));
  const received = renamed(output, (name) => name);
  const clash = Object.keys(sent.named).find((name) => name in received.named && !isShared(name));
  if (clash) throw new Error(`Two different schemas are named ${clash}.`);

  const schemas = { ...sent.named, ...received.named };
  for (const schema of Object.values(schemas)) mapDiscriminator(schema, schemas);
  return { requests: sent.roots, replies: received.roots, schemas };
}

function convert(roots: Record<string, z.ZodType>, io: 'input' | 'output'): Converted {
  const { properties = {}, $defs = {} } = z.toJSONSchema(z.object(roots), {
    io,
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      if (io === 'output' && jsonSchema.additionalProperties === false)
        delete jsonSchema.additionalProperties;
      if (zodSchema instanceof z.ZodDiscriminatedUnion && jsonSchema.oneOf?.every((option) => option.$ref)) {
        jsonSchema.discriminator = { propertyName: zodSchema.def.discriminator };
      }
      // These say no more than `format` and `integer` do.
      if (jsonSchema.format === 'date-time' || jsonSchema.format === 'uuid') delete jsonSchema.pattern;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return {
    roots: Object.fromEntries(
      Object.entries(properties).filter(
        (entry): entry is [string, JsonSchema] => typeof entry[1] === 'object',
      ),
    ),
    named: $defs,
  };
}

function renamed({ roots, named }: Converted, nameOf: (name: string) => string): Converted {
  const text = JSON.stringify({
    roots,
    named: Object.fromEntries(Object.entries(named).map(([name, schema]) => [nameOf(name), schema])),
  });
  return JSON.parse(text, (key, value: unknown) =>
    key === '$ref' && typeof value === 'string' ? COMPONENT + nameOf(value.slice(DEFINITION.length)) : value,
  );
}

/** Without a mapping, a discriminator's values would be taken to be the components' names. */
function mapDiscriminator(union: JsonSchema, schemas: Record<string, JsonSchema>): void {
  const { discriminator, oneOf = [] } = union;
  if (typeof discriminator !== 'object' || discriminator === null || !('propertyName' in discriminator))
    return;
  const tagsOf = (schema: JsonSchema | boolean | undefined): unknown[] => {
    if (typeof schema !== 'object') return [];
    if (schema.$ref) return tagsOf(schemas[schema.$ref.slice(COMPONENT.length)]);
    if (schema.properties) return tagsOf(schema.properties[String(discriminator.propertyName)]);
    return schema.oneOf?.flatMap(tagsOf) ?? schema.enum ?? [schema.const];
  };
  const mapping = Object.fromEntries(
    oneOf.flatMap((option) => tagsOf(option).map((tag) => [tag, option.$ref])),
  );
  union.discriminator = { ...discriminator, mapping };
}
