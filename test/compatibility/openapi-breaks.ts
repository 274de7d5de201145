import { resolved, schemaComparer } from './schema-breaks.ts';

const under = (place: string, breaks: Iterable<string>) => [...breaks].map((each) => place + each);

/** What would break a program written against `before`, one sentence each. */
export function openApiBreaks(before, after): string[] {
  const requestBreaks = schemaComparer(before, after, 'request');
  const replyBreaks = schemaComparer(before, after, 'reply');

  function* contentBreaks(old, now, breaks) {
    for (const [type, { schema }] of Object.entries(old?.content ?? {}))
      yield* now?.content?.[type] ? breaks(schema, now.content[type].schema) : [`: ${type} is gone`];
  }

  function* parameterBreaks(old, now) {
    const byName = (document, { parameters = [] }) =>
      new Map(
        parameters.map((each) => resolved(document, each)).map((each) => [`${each.in} ${each.name}`, each]),
      );
    const [olds, nows] = [byName(before, old), byName(after, now)];
    for (const [name, { schema }] of olds)
      yield* under(` ${name}`, nows.has(name) ? requestBreaks(schema, nows.get(name).schema) : [': is gone']);
    for (const [name, { required }] of nows)
      if (required && !olds.get(name)?.required) yield ` ${name}: is now required`;
  }

  function* responseBreaks(old, now) {
    if (!now) return yield ': is gone';
    yield* contentBreaks(old, now, replyBreaks);
    for (const header of Object.keys(old.headers ?? {}))
      if (!now.headers?.[header]) yield `: ${header} is gone`;
  }

  function* accessBreaks(old, now) {
    const waysIn = ({ security = [] }) => (security.length === 0 ? [{}] : security);
    const satisfies = (held, asked) =>
      Object.entries(asked).every(
        ([scheme, scopes]) => held[scheme] && scopes.every((each) => held[scheme].includes(each)),
      );
    for (const held of waysIn(old))
      if (!waysIn(now).some((asked) => satisfies(held, asked)))
        yield `: ${JSON.stringify(held)} is no longer let in`;
  }

  function* operationBreaks(old, now) {
    if (!now) return yield ': is gone';
    if (old.operationId !== now.operationId) yield ': its operationId changed';
    yield* accessBreaks(old, now);
    yield* parameterBreaks(old, now);
    if (now.requestBody?.required && !old.requestBody?.required) yield ' body: is now required';
    yield* under(' body', contentBreaks(old.requestBody, now.requestBody, requestBreaks));
    for (const [status, response] of Object.entries(old.responses))
      yield* under(
        ` ${status}`,
        responseBreaks(resolved(before, response), resolved(after, now.responses[status])),
      );
  }

  const routes = Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) =>
      under(`${method.toUpperCase()} ${path}`, operationBreaks(old, after.paths[path]?.[method])),
    ),
  );
  // Generated clients, ours among them, name their types after these.
  const names = Object.keys(before.components.schemas).filter((name) => !after.components.schemas[name]);
  return [...routes, ...names.map((name) => `The schema ${name} is gone`)];
}
