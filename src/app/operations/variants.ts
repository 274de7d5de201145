import { z } from 'zod';

/**
 * The unions that have one option for each ruleset, with the rulesets' ids in the same order. Two games can have
 * values of one shape, so such a value is told apart by `tagOf`, and never by its fields.
 */
export const taggedUnions = new WeakMap<z.core.$ZodType, readonly string[]>();

const tags = new WeakMap<object, string>();

export function taggedUnion<Value>(
  meta: { id: string; description: string },
  options: readonly { tag: string; schema: z.ZodType<Value> }[],
): z.ZodType<Value> {
  const union = z.union(options.map(({ schema }) => schema)).meta(meta);
  taggedUnions.set(
    union,
    options.map(({ tag }) => tag),
  );
  return union;
}

/** Notes which option of a tagged union `value` is. Its JSON does not change. */
export function tagged<Value extends object>(tag: string, value: Value): Value {
  tags.set(value, tag);
  return value;
}

export function tagOf(value: object): string | undefined {
  return tags.get(value);
}
