import { endpointsOf, fillPath } from '../../src/api/rest/endpoint.ts';
import { operations } from '../../src/app/catalogue.ts';

export const endpoints = new Map(endpointsOf(operations).map((each) => [each.operation.name, each]));

const escaped = (value: unknown) =>
  encodeURIComponent((typeof value === 'string' ? value : String(JSON.stringify(value))).toWellFormed());

/** An operation's input, laid out as REST takes it. It checks nothing, so a wrong input reaches the service. */
export function requestFor(name: string, input: Record<string, unknown>) {
  const { operation, path, query, body } = endpoints.get(name);
  const { route } = operation;
  const rest = Object.entries(input).filter(
    ([field, value]) => value !== undefined && field !== route.body && ![...path.values()].includes(field),
  );
  const inBody = body.length > 0 && query.length === 0;
  const search = inBody
    ? ''
    : rest
        .flatMap(([field, value]) => [value].flat().map((each) => `${escaped(field)}=${escaped(each)}`))
        .join('&');
  return {
    method: route.method,
    url: fillPath(route.path, (parameter) => escaped(input[path.get(parameter)])) + (search && `?${search}`),
    body: route.body ? input[route.body] : inBody ? Object.fromEntries(rest) : undefined,
    headers: route.consumes ? { 'content-type': route.consumes } : {},
  };
}

/** Calls an operation by its name. The body of a stream that opens is its first item, unless `listen` is false. */
export async function send(
  visitor,
  name: string,
  input: Record<string, unknown> = {},
  { listen = true } = {},
) {
  const { method, url, body, headers } = requestFor(name, input);
  const { kind, route } = endpoints.get(name).operation;
  if (kind !== 'subscription') return visitor.request(method, url, body, headers);
  if (route.produces) {
    const reply = await visitor.get(url);
    return reply.status === 200 ? { ...reply, body: reply.body?.[0] } : reply;
  }
  const stream = await visitor.stream(url);
  try {
    return { ...stream, body: stream.body ?? (listen ? await stream.next() : undefined) };
  } finally {
    stream.close();
  }
}
