// What would break a program written against an earlier JSON Schema.

/** A request may come to accept more, and a reply to hold more: fields, values and members of a union. */
export type Direction = 'request' | 'reply';

const UPPER = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const LOWER = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const EXACT = ['pattern', 'format', 'multipleOf', 'uniqueItems', 'allOf', 'not', 'prefixItems'];
const ANY = {};

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
const isPlain = (schema) => !schema.$ref && !schema.oneOf && !schema.anyOf && !Array.isArray(schema.type);

export function resolved(document, node) {
  if (!node?.$ref) return node;
  const { $ref, ...beside } = node;
  const target = $ref
    .split('/')
    .slice(1)
    .reduce((place, step) => place[step], document);
  return Object.keys(beside).length === 0 ? target : { ...target, ...beside };
}

/** The plain schemas that a value may fit, with references followed and unions opened. */
export function variantsOf(document, schema) {
  if (typeof schema !== 'object') return schema === false ? [] : [ANY];
  if (isPlain(schema)) return [schema];
  if (schema.$ref) return variantsOf(document, resolved(document, schema));
  const members = schema.oneOf ?? schema.anyOf ?? schema.type.map((type) => ({ ...schema, type }));
  return members.flatMap((member) => variantsOf(document, member));
}

function tagsOf({ properties = {} }) {
  return Object.entries(properties).filter(([, field]) => field.const !== undefined);
}

function labelOf(schema) {
  return (
    tagsOf(schema)
      .map(([, field]) => field.const)
      .join(' ') ||
    (schema.type ?? 'anything')
  );
}

function holds(wide, narrow) {
  return (
    wide.type === undefined ||
    wide.type === narrow.type ||
    (wide.type === 'number' && narrow.type === 'integer')
  );
}

function* narrowings(old, now) {
  for (const bound of UPPER)
    if (now[bound] < (old[bound] ?? Infinity)) yield `: ${bound} fell to ${now[bound]}`;
  for (const bound of LOWER)
    if (now[bound] > (old[bound] ?? -Infinity)) yield `: ${bound} rose to ${now[bound]}`;
  for (const rule of EXACT)
    if (rule in now && !same(old[rule], now[rule])) yield `: ${rule} is new or changed`;
  if (valuesOf(now) && !valuesOf(old)) yield ': only some values are now accepted';
  if (now.additionalProperties === false && old.additionalProperties !== false)
    yield ': unknown fields are now refused';
  for (const name of now.required ?? []) if (!old.required?.includes(name)) yield `.${name}: is now required`;
}

function* brokenPromises(old, now) {
  if (old.format && old.format !== now.format) yield ': format changed';
  for (const name of old.required ?? [])
    if (now.properties?.[name] && !now.required?.includes(name)) yield `.${name}: may now be absent`;
}

/** Compares a schema of one document with a schema of the next. Each break starts with the way to it. */
export function schemaComparer(before, after, direction: Direction) {
  const compared = new Map();

  function* plainBreaks(old, now) {
    yield* direction === 'request' ? narrowings(old, now) : brokenPromises(old, now);
    for (const value of valuesOf(old) ?? [])
      if (valuesOf(now)?.includes(value) === false) yield `: the value ${value} is gone`;
    for (const [name, field] of Object.entries(old.properties ?? {})) {
      const found = now.properties?.[name] ? breaks(field, now.properties[name]) : [': is gone'];
      yield* found.map((each) => `.${name}${each}`);
    }
    for (const inner of ['items', 'additionalProperties', 'propertyNames'])
      if (typeof old[inner] === 'object' || typeof now[inner] === 'object')
        yield* breaks(old[inner] ?? true, now[inner] ?? true).map((each) => `[]${each}`);
  }

  /** A pair is compared once, which also ends a schema that holds itself. */
  function remembered(old, now) {
    if (!compared.has(old)) compared.set(old, new Map());
    const pairs = compared.get(old);
    if (!pairs.has(now)) pairs.set(now, []).set(now, [...plainBreaks(old, now)]);
    return pairs.get(now);
  }

  function breaks(oldSchema, newSchema): string[] {
    const [olds, nows] = [variantsOf(before, oldSchema), variantsOf(after, newSchema)];
    const fits = (old, now) => (direction === 'request' ? holds(now, old) : holds(old, now));
    const isHeir = (old, now) =>
      fits(old, now) &&
      (olds.length === 1 ||
        tagsOf(old).every(([name, tag]) => valuesOf(now.properties?.[name] ?? {})?.includes(tag.const)));
    const lost = olds.flatMap((old) => {
      const [nearest] = nows
        .filter((now) => isHeir(old, now))
        .map((now) => remembered(old, now))
        .sort((a, b) => a.length - b.length);
      if (nearest) return nearest;
      return direction === 'reply' && old.type === 'null' ? [] : [`: can no longer be ${labelOf(old)}`];
    });
    const surprises = direction === 'reply' ? nows.filter((now) => !olds.some((old) => fits(old, now))) : [];
    const usual = resolved(before, oldSchema).default;
    const kept =
      direction === 'reply' || usual === undefined || same(usual, resolved(after, newSchema).default);
    return [
      ...lost,
      ...surprises.map((now) => `: may now be ${labelOf(now)}`),
      ...(kept ? [] : [': the default changed']),
    ];
  }

  return breaks;
}
