import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { openApiDocument } from '../../src/api/rest/openapi/document.ts';

const contracts = new WeakMap();

/** Checks replies against the OpenAPI document of these operations, and throws at anything undeclared. */
export function contractOf(operations): ReturnType<typeof makeContract> {
  if (!contracts.has(operations)) contracts.set(operations, makeContract(operations));
  return contracts.get(operations);
}

/** The document lets replies gain fields, and here they may not. A union is checked by its tag, for a short message. */
function tightened(_key, schema) {
  if (schema?.type === 'object' && schema.properties) return { additionalProperties: false, ...schema };
  if (!schema?.discriminator?.mapping) return schema;
  const { propertyName, mapping } = schema.discriminator;
  return {
    required: [propertyName],
    properties: { [propertyName]: { enum: Object.keys(mapping) } },
    allOf: Object.entries(mapping).map(([tag, $ref]) => ({
      if: { properties: { [propertyName]: { const: tag } } },
      then: { $ref },
    })),
    type: 'object',
  };
}

function makeContract(operations) {
  const text = JSON.stringify(openApiDocument(operations)).replaceAll('#/components/schemas/', 'umpire:');
  const document = JSON.parse(text, tightened);
  const ajv = addFormats(
    new Ajv2020({ strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } }),
  );
  for (const [name, schema] of Object.entries(document.components.schemas))
    ajv.addSchema(schema, `umpire:${name}`);
  const routes = Object.keys(document.paths)
    .sort((a, b) => a.split('{').length - b.split('{').length)
    .map((path) => ({
      path,
      pattern: new RegExp(`^${path.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]*')}$`),
    }));

  function declaredReply(method, path, status) {
    const operation = routes
      .filter(({ pattern }) => pattern.test(path))
      .map((route) => document.paths[route.path][method.toLowerCase()])
      .find(Boolean);
    if (!operation && (!path.startsWith('/v1') || method === 'OPTIONS' || method === 'HEAD'))
      return undefined;
    const reply = operation
      ? operation.responses[status]
      : [400, 404, 405].includes(status) && { $ref: 'NotFound' };
    if (!reply) throw new Error('the status is not declared');
    return reply.$ref ? document.components.responses[reply.$ref.split('/').at(-1)] : reply;
  }

  /** For a stream, `body` is one event's data, or undefined to check the headers alone. */
  return function check(method, url, { status, headers, body }) {
    try {
      const declared = declaredReply(method, url.split('?')[0], status);
      if (!declared) return;
      const missing = Object.keys(declared.headers ?? {}).find((name) => !headers.has(name));
      if (missing) throw new Error(`${missing} is missing`);
      const type = headers.get('content-type')?.split(';')[0];
      if (!declared.content && !type && body === undefined) return;
      const schema = declared.content?.[type]?.schema;
      if (!schema) throw new Error(`the type ${type} is not declared`);
      if (type === 'text/event-stream' && body === undefined) return;
      const validate = ajv.compile(schema);
      const values = type === 'application/x-ndjson' ? (body ?? []) : [body];
      if (!values.every((value) => validate(value)))
        throw new Error(
          JSON.stringify(
            validate.errors
              .slice(0, 5)
              .map(({ instancePath, message, params }) => [instancePath, message, params]),
          ),
        );
    } catch (error) {
      const reply = JSON.stringify(body)?.slice(0, 600);
      throw new Error(
        `${method} ${url} gave ${status}, against the OpenAPI document: ${error.message}\n${reply}`,
        { cause: error },
      );
    }
  };
}
