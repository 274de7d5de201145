import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { schemaFiles } from '../../../scripts/schema-files.ts';
import { componentsOf } from '../../../src/api/rest/openapi/components.ts';
import { openApiDocument } from '../../../src/api/rest/openapi/document.ts';
import { operations } from '../../../src/app/catalogue.ts';

const text = JSON.stringify(openApiDocument(operations));
const document = JSON.parse(text);
const { schemas } = document.components;
const resolve = (ref: string) =>
  ref
    .split('/')
    .slice(1)
    .reduce((place, step) => place?.[step], document);

test.each(Object.entries(schemaFiles()))(
  'openapi/%s is what `npm run generate:schemas` writes',
  (name, generated) => {
    expect(readFileSync(`openapi/${name}`, 'utf8')).toBe(generated);
  },
);

test('the document is the same each time that it is made', () => {
  expect(JSON.stringify(openApiDocument(operations))).toBe(text);
});

test('every operation has a route of its own, with each parameter of its path declared', () => {
  const alternatives = operations.flatMap(({ route }) => route.alternatives ?? []);
  for (const { name, route, kind } of operations.filter((operation) => !alternatives.includes(operation))) {
    const { operationId, parameters } = document.paths[route.path][route.method.toLowerCase()];
    expect(operationId).toBe(name);
    const inPath = parameters.filter((each) => each.in === 'path' && (each.schema.type ?? each.schema.$ref));
    expect(inPath.map((each) => `{${each.name}}`)).toEqual(route.path.match(/\{\w+\}/g) ?? []);
    expect(
      parameters.some(({ $ref }) => $ref?.endsWith('IdempotencyKey')),
      name,
    ).toBe(kind === 'mutation');
  }
});

test('every reference leads somewhere, and every component is valid, named and used', () => {
  const refs = new Set(text.match(/(?<="\$ref":")[^"]+/g));
  expect([...refs].filter((ref) => !resolve(ref))).toEqual([]);
  const ajv = new Ajv2020();
  const isSound = (name) =>
    /^[A-Z][A-Za-z0-9]*$/.test(name) &&
    refs.has(`#/components/schemas/${name}`) &&
    ajv.validateSchema(schemas[name]);
  expect(Object.keys(schemas).filter((name) => !isSound(name))).toEqual([]);
});

test('a request refuses unknown fields, and a reply allows them', () => {
  const objects = Object.keys(schemas).filter((name) => schemas[name].properties);
  const closed = objects.filter((name) => schemas[name].additionalProperties === false);
  expect(closed).toEqual(objects.filter((name) => /(Input|Request)$/.test(name)));
  expect(Object.keys(schemas.PlayRequest.properties)).not.toContain('gameId');
});

test("a union's discriminator maps each tag to its component", () => {
  expect(schemas.GameEvent.discriminator).toMatchObject({
    propertyName: 'type',
    mapping: { 'card-flipped': '#/components/schemas/CardFlipped' },
  });
  expect(
    Object.keys(schemas).filter(
      (name) => schemas[name].discriminator && !schemas[name].discriminator.mapping,
    ),
  ).toEqual([]);
});

test('security says who may call, and only streams take a ticket', () => {
  expect(document.paths['/v1/games'].post.security).toEqual([{ token: ['play'] }]);
  expect(document.paths['/v1/games'].get.security).toEqual([{ token: [] }, {}]);
  expect(document.paths['/v1/games/{id}/stream'].get.security).toEqual([{ token: [] }, { ticket: [] }, {}]);
});

test("a reply may not take the name of a request's component", () => {
  const request = z.strictObject({ x: z.int() }).meta({ id: 'Peg' });
  const reply = z.strictObject({ y: z.int() }).meta({ id: 'PegInput' });
  expect(() => componentsOf({ request }, { reply })).toThrow('Two different schemas are named PegInput.');
});

test('every schema, tag and parameter is described', () => {
  const parameters = Object.values(document.paths)
    .flatMap((methods) => Object.values(methods).flatMap((operation) => operation.parameters ?? []))
    .filter(({ name, schema }) => name && !schema.$ref);
  const named = Object.entries(schemas).map(([name, schema]) => ({ ...schema, name }));
  const bare = [...named, ...document.tags, ...parameters].filter(({ description }) => !description);
  expect(bare.map(({ name }) => name)).toEqual([]);
});
