import { z } from 'zod';

/** A field's schema, unwrapped from optional, nullable, readonly and default. */
export interface Bare {
  readonly schema: z.core.$ZodType;
  /** The `id` that it was declared with. */
  readonly name: string | undefined;
  readonly optional: boolean;
  readonly nullable: boolean;
  readonly defaultValue?: unknown;
}

/** `.describe()` and checks make unnamed copies of a schema, which are still of its type. */
function original(schema: z.core.$ZodType): z.core.$ZodType | undefined {
  if (z.globalRegistry.get(schema)?.id !== undefined) return schema;
  return schema._zod.parent && original(schema._zod.parent);
}

export function bare(schema: z.core.$ZodType): Bare {
  if (schema instanceof z.ZodOptional) return { ...bare(schema.unwrap()), optional: true };
  if (schema instanceof z.ZodNullable) return { ...bare(schema.unwrap()), nullable: true };
  if (schema instanceof z.ZodReadonly) return bare(schema.unwrap());
  if (schema instanceof z.ZodDefault) {
    return { ...bare(schema.unwrap()), optional: true, defaultValue: schema.def.defaultValue };
  }
  const named = original(schema);
  return {
    schema: named ?? schema,
    name: named && z.globalRegistry.get(named)?.id,
    optional: false,
    nullable: false,
  };
}

export function descriptionOf(schema: z.core.$ZodType): string | undefined {
  return z.globalRegistry.get(schema)?.description;
}

/** The field's own description. A named type's description is not repeated on its fields. */
export function fieldDescriptionOf(schema: z.core.$ZodType): string | undefined {
  if (z.globalRegistry.get(schema)?.id !== undefined) return undefined;
  const wraps =
    schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault;
  return descriptionOf(schema) ?? (wraps ? fieldDescriptionOf(schema.unwrap()) : undefined);
}

export function fieldsOf(object: z.ZodObject): [name: string, schema: z.core.$ZodType][] {
  return Object.entries(object.shape);
}

/** For `z.union([anEnum, aString])`, where a document may add values of its own: the enum. */
export function enumExtendedBy(schema: z.core.$ZodType): z.ZodEnum | undefined {
  const [known, added, ...rest] = schema instanceof z.ZodUnion ? schema.options : [];
  return known instanceof z.ZodEnum && added instanceof z.ZodString && rest.length === 0 ? known : undefined;
}

export function unmappable(where: string, why: string): Error {
  return new Error(`${where} cannot be offered in GraphQL: ${why}.`);
}

export function nameOf(schema: z.core.$ZodType, where: string): string {
  const { name } = bare(schema);
  if (name === undefined)
    throw unmappable(where, `its ${schema._zod.def.type} needs a name, from .meta({ id })`);
  return name;
}

/** The objects of a discriminated union, by the value that picks each. */
export function branchesOf(union: z.ZodDiscriminatedUnion, where: string): Map<string, z.ZodObject> {
  const { discriminator } = union.def;
  return new Map(
    union.options.flatMap((option) => {
      if (!(option instanceof z.ZodObject))
        throw unmappable(where, 'each option of a union must be an object');
      return [...(option._zod.propValues[discriminator] ?? [])].map(
        (value) => [String(value), option] as const,
      );
    }),
  );
}
