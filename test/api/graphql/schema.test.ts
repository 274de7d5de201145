import {
  graphql,
  isAbstractType,
  parse,
  printSchema,
  validate,
  OverlappingFieldsCanBeMergedRule,
} from 'graphql';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { contextOf } from '../../../src/api/graphql/loaders.ts';
import { schemaOf } from '../../../src/api/graphql/schema/index.ts';
import { operations } from '../../../src/app/catalogue.ts';
import { fileSchema, query } from '../../../src/app/operations/operation.ts';
import { everything, schema } from '../../support/graphql.ts';

function declared(
  name: string,
  input: z.ZodRawShape,
  output: z.ZodType,
  run = async (_call, given) => given,
) {
  const route = { method: 'GET', path: `/${name}` } as const;
  return query({
    name,
    tag: 'Test',
    summary: 'Echo',
    access: 'anyone',
    route,
    input: z.strictObject(input),
    output,
    run,
  });
}

/** What an operation with this input is handed, for these arguments. */
async function received(input: z.ZodRawShape, args: string) {
  const made = schemaOf([declared('echo', input, z.unknown())]);
  const { data, errors } = await graphql({
    schema: made,
    source: `{ echo(${args}) }`,
    contextValue: contextOf({
      app: { largeRequests: { run: (_size, work) => work() } },
      caller: null,
      readers: { inTurn: (_query, _sender, work) => work() },
    }),
  });
  return errors?.[0].message ?? data.echo;
}

test('every operation of REST is a root field of its own kind, and there are no others', () => {
  const listed = operations.flatMap((operation) => [operation, ...(operation.route.alternatives ?? [])]);
  const offered = ['query', 'mutation', 'subscription'].flatMap((kind) =>
    Object.keys(schema.getRootType(kind).getFields()).map((name) => `${kind} ${name}`),
  );
  expect(new Set(offered)).toEqual(new Set(listed.map(({ kind, name }) => `${kind} ${name}`)));
});

const abstract = Object.values(schema.getTypeMap()).filter(isAbstractType);

test.each(abstract.map(({ name }) => name))(
  'every field of every member of %s can be selected at once',
  (name) => {
    const document = parse(`fragment All on ${name} ${everything(name)}`);
    expect(
      validate(schema, document, [OverlappingFieldsCanBeMergedRule]).map(({ message }) => message),
    ).toEqual([]);
  },
);

test('the commands of one game need no aliases', () => {
  for (const { type } of Object.values(schema.getType('CommandInput').getFields())) {
    const members = Object.values(type.getFields()).map((field) => field.type.name.replace(/Input$/, ''));
    const document = parse(
      `fragment All on Command { ${members.map((name) => `... on ${name} ${everything(name)}`).join(' ')} }`,
    );
    expect(validate(schema, document, [OverlappingFieldsCanBeMergedRule])).toEqual([]);
  }
});

test('descriptions carry over, to types and to fields', () => {
  const point = z
    .strictObject({ x: z.number().describe('Across.').optional() })
    .meta({ id: 'Spot', description: 'A place.' });
  const sdl = printSchema(
    schemaOf([declared('spot', { near: z.int().optional().describe('How near.') }, point)]),
  );
  expect(sdl).toContain('"""A place."""\ntype Spot {\n  """Across."""\n  x: Float\n}');
  expect(sdl).toContain('"""How near."""\n    near: Int');
});

describe('arguments become the JSON of REST', () => {
  test('an enum goes back to kebab-case', async () => {
    expect(await received({ how: z.enum(['wiped-out']).meta({ id: 'How' }) }, 'how: WIPED_OUT')).toEqual({
      how: 'wiped-out',
    });
  });

  test('null means absent, unless the field can be null', async () => {
    const input = {
      a: z.int().optional(),
      b: z.int().nullable().optional(),
      c: z.int().nullable().optional(),
      d: z.int().default(4),
    };
    expect(await received(input, 'a: null, b: null, d: null')).toStrictEqual({ b: null, d: 4 });
  });

  test('a @oneOf becomes an object with its discriminator', async () => {
    const stop = z.strictObject({ type: z.literal('end-turn') }).meta({ id: 'Stop' });
    const go = z.strictObject({ type: z.literal('go'), far: z.int() }).meta({ id: 'Go' });
    const moves = z.array(z.discriminatedUnion('type', [stop, go]).meta({ id: 'Move' }));
    expect(
      await received({ moves }, 'moves: [{ go: { far: 2 } }, { endTurn: {} }, { endTurn: { _: true } }]'),
    ).toEqual({
      moves: [{ type: 'go', far: 2 }, { type: 'end-turn' }, { type: 'end-turn' }],
    });
  });

  test('a file is its text in UTF-8, or its exact bytes', async () => {
    const input = { file: fileSchema.describe('A file.') };
    expect([...(await received(input, 'file: { text: "é" }')).file]).toEqual([0xc3, 0xa9]);
    expect([...(await received(input, 'file: { base64: "//5h\\nAA==\\n" }')).file]).toEqual([
      0xff, 0xfe, 0x61, 0,
    ]);
    expect(await received(input, 'file: { base64: "a,b" }')).toBe('/file/base64: is not base64');
  });
});

describe('the schema is refused at the start', () => {
  const named = (id: string) => z.strictObject({ a: z.int() }).meta({ id });

  test.each([
    ['a tuple', [declared('pair', {}, z.tuple([z.int()]))], /pair cannot be offered.*tuple/],
    [
      'an object with no name',
      [declared('loose', {}, z.strictObject({ a: z.int() }))],
      /loose.*needs a name/,
    ],
    [
      'a union told apart by shape',
      [declared('vague', {}, z.union([named('A'), named('B')]).meta({ id: 'C' }))],
      /discriminated or tagged/,
    ],
    [
      'two types with one name',
      [declared('a', {}, named('Twin')), declared('b', {}, named('Twin'))],
      /multiple types named "Twin"/,
    ],
    [
      'two operations with one name',
      [declared('a', {}, z.int()), declared('a', {}, z.int())],
      /another query has that name/,
    ],
  ])('for %s', (_what, listed, message) => {
    expect(() => schemaOf(listed)).toThrow(message);
  });
});
