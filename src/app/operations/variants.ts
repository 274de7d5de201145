import { z } from 'zod';

/**
 * The tags of each option of a union whose options cannot be told apart by their fields, as when two games have a
 * command of one shape. They are not in `.meta()`, which Zod would copy into the OpenAPI document.
 */
const tagRegistry = z.registry<{ tags: string[][] }>();

/** A union whose values are told apart by `tagged`. Several tags may share one schema. */
export function taggedUnion<Value>(
  meta: { id: string; description: string },
  options: readonly { tag: string; schema: z.ZodType<Value> }[],
): z.ZodType<Value> {
  const schemas = [...new Set(options.map(({ schema }) => schema))];
  const tags = schemas.map((each) => options.filter(({ schema }) => schema === each).map(({ tag }) => tag));
  const union = z.union(schemas).meta(meta);
  tagRegistry.add(union, { tags });
  return union;
}

/** Each tag of a union with its schema, or undefined if `taggedUnion` did not make it. */
export function variantsOf(union: z.ZodUnion): [tag: string, schema: z.core.$ZodType][] | undefined {
  return tagRegistry.get(union)?.tags.flatMap((tags, index) => {
    const schema = union.options[index];
    return schema ? tags.map((tag): [string, z.core.$ZodType] => [tag, schema]) : [];
  });
}

const TAG = Symbol('variant');

/** A copy of `value` that says which option of a tagged union it is. A spread keeps the tag, and JSON leaves it out. */
export function tagged<Value extends object>(tag: string, value: Value): Value {
  return { ...value, [TAG]: tag };
}

export function tagOf(value: object): unknown {
  return TAG in value ? value[TAG] : undefined;
}
