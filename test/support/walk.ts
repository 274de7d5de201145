import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
} from 'graphql';
import { setTimeout as sleep } from 'node:timers/promises';
import { commandInput, everything, graphqlAt, schema } from './graphql.ts';

const SILENT_STREAM = 3000;

/** A stream's stored events, up to `seq`, or the first item of any other stream. */
async function heard(next, seq) {
  const items = [];
  for (;;) {
    const item = await Promise.race([next(), sleep(SILENT_STREAM, undefined, { ref: false })]);
    if (item !== undefined) items.push(item);
    if (!(item?.seq < seq) || !item.hash) return items;
  }
}

/** Something that fits a JSON Schema, using `values` for the fields that it names. */
function jsonFor(document, described, values) {
  const shape = described.$ref ? document.components.schemas[described.$ref.split('/').at(-1)] : described;
  const choices = shape.oneOf ?? shape.anyOf;
  if (choices) return jsonFor(document, choices[0], values);
  if (shape.type !== 'object')
    return shape.const ?? shape.enum?.[0] ?? { array: [], string: 'x', boolean: false }[shape.type] ?? 1;
  const wanted = Object.entries(shape.properties ?? {}).filter(
    ([name]) => name in values || shape.required?.includes(name),
  );
  return Object.fromEntries(
    wanted.map(([name, inner]) => [name, values[name] ?? jsonFor(document, inner, values)]),
  );
}

function restCalls(service, document) {
  return Object.entries(document.paths).flatMap(([template, methods]) =>
    Object.entries(methods).map(([method, { operationId, parameters = [], requestBody, responses }]) => ({
      name: `${operationId} over REST`,
      writes: method !== 'get',
      async call(token, values, seq) {
        const visitor = token ? service.as(token) : service;
        const named = parameters.filter((each) => each.in === 'query' && each.name in values);
        const query = new URLSearchParams(named.map(({ name }) => [name, values[name]]));
        const path = `${template.replace(/\{(\w+)\}/g, (_braced, name) => values[name] ?? '1')}?${query}`;
        if (responses[200]?.content?.['text/event-stream']) {
          const stream = await visitor.stream(path);
          return heard(stream.next, seq)
            .then((items) => stream.body ?? items)
            .finally(stream.close);
        }
        const json = requestBody?.content['application/json'];
        return (
          await visitor.request(method.toUpperCase(), path, json && jsonFor(document, json.schema, values))
        ).body;
      },
    })),
  );
}

/** The same, for GraphQL's arguments or input fields. */
function inputFor(fields, values) {
  const valueOf = (type) => {
    const named = getNamedType(type);
    if (isListType(getNullableType(type))) return [];
    if (isInputObjectType(named)) return inputFor(Object.values(named.getFields()), values);
    return isEnumType(named)
      ? named.getValues()[0].name
      : ({ Int: 1, Float: 1, Boolean: false }[named.name] ?? 'x');
  };
  const wanted = fields.filter(({ name, type }) => name in values || name === 'input' || isNonNullType(type));
  return Object.fromEntries(wanted.map(({ name, type }) => [name, values[name] ?? valueOf(type)]));
}

function graphqlCalls(service) {
  const roots = {
    query: schema.getQueryType(),
    subscription: schema.getSubscriptionType(),
    mutation: schema.getMutationType(),
  };
  return Object.entries(roots).flatMap(([kind, root]) =>
    Object.values(root.getFields()).map(({ name, args, type }) => ({
      name: `${name} over GraphQL`,
      writes: kind === 'mutation',
      async call(token, { command, ...values }, seq) {
        const variables = inputFor(args, { ...values, command: commandInput(values.ruleset, command) });
        const sent = args.filter((arg) => arg.name in variables);
        const list = (each) => (sent.length > 0 ? `(${sent.map(each).join(' ')})` : '');
        const document = `${kind} ${list((arg) => `$${arg.name}: ${arg.type}`)} { ${name} ${list((arg) => `${arg.name}: $${arg.name}`)} ${everything(type)} }`;
        const graphql = graphqlAt(service.url, token);
        if (kind !== 'subscription')
          return graphql.ask(document, variables).then(({ data, errors }) => ({ data, errors }));
        const results = graphql.connect().open(document, variables);
        const next = () =>
          results.next().then(
            ({ value }) => value?.data?.[name] ?? value,
            (errors) => errors,
          );
        return heard(next, seq).finally(() => results.return());
      },
    })),
  );
}

/**
 * Every route of the served OpenAPI document and every root field of the GraphQL schema, with all that lies under it.
 * Those that only read come first, and those that would sign the caller out come last.
 */
export async function everyCall(service) {
  const calls = [...restCalls(service, (await service.get('/openapi.json')).body), ...graphqlCalls(service)];
  const order = ({ name, writes }) => (name.startsWith('eraseMe') ? 2 : Number(writes));
  return calls.sort((a, b) => order(a) - order(b));
}
