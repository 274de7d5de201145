import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { openApiDocument } from '../../../src/api/rest/openapi/document.ts';
import { recordedExamples } from '../../../src/api/rest/openapi/examples.ts';
import { operations } from '../../../src/app/catalogue.ts';

const document = JSON.parse(
  JSON.stringify(openApiDocument(operations)).replaceAll('#/components/schemas/', 'umpire:'),
);
const routes = Object.values(document.paths).flatMap((methods) => Object.values(methods));
const mediaOf = (part) => Object.values(part?.content ?? {});

test('every example fits its schema: run `npm run record:examples`', () => {
  const ajv = addFormats(
    new Ajv2020({ strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } }),
  );
  for (const [name, schema] of Object.entries(document.components.schemas))
    ajv.addSchema(schema, `umpire:${name}`);
  const parts = [
    ...routes.flatMap(({ operationId, requestBody, responses }) =>
      [requestBody, ...Object.values(responses)].map((part) => [operationId, part]),
    ),
    ...Object.entries(document.components.responses),
  ];
  const examples = parts.flatMap(([name, part]) =>
    mediaOf(part).flatMap(({ schema, examples = {} }) =>
      Object.values(examples).map(({ value }) => ({ name, schema, value })),
    ),
  );
  expect(examples.length).toBeGreaterThan(operations.length);
  expect(
    examples.filter(({ schema, value }) => !ajv.validate(schema, value)).map(({ name }) => name),
  ).toEqual([]);
});

test('every operation was recorded, and every body and every error has an example', () => {
  expect(Object.keys(recordedExamples().operations).sort()).toEqual(
    operations.map(({ name }) => name).sort(),
  );
  const parts = [
    ...routes.map(({ requestBody }) => requestBody),
    ...Object.values(document.components.responses),
  ];
  expect(parts.flatMap(mediaOf).filter(({ examples = {} }) => Object.keys(examples).length === 0)).toEqual(
    [],
  );
});

test('no example holds a credential', () => {
  expect(
    JSON.stringify(recordedExamples()).match(/"(token|ticket|secret)":"(?![a-z_]+0+")[^"]*/g),
  ).toBeNull();
});
