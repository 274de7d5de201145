// Writes the generated half of the client: its types from the OpenAPI document, its table of routes, and what a
// GraphQL cache must know of the schema.
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import openapiTS, { astToString } from 'openapi-typescript';
import { format, resolveConfig } from 'prettier';
import { operations } from '../src/app/catalogue.ts';
import type { Operation } from '../src/app/operations/operation.ts';
import type { Route } from '../src/client/request.ts';
import { cacheShapes } from './cache-shapes.ts';

const BANNER = '// Made by `npm run generate:schemas`. Do not edit.\n';

function routeOf({ kind, route, input }: Operation): Route {
  const { method, body } = route;
  const path = route.path.replace('{id}', `{${route.id ?? 'id'}}`);
  const hasBody =
    !['GET', 'DELETE'].includes(method) &&
    Object.keys(input.shape).some((field) => !path.includes(`{${field}}`));
  return {
    kind,
    method,
    path,
    ...(hasBody && { consumes: route.consumes ?? 'application/json', body }),
    produces: route.produces ?? (kind === 'subscription' ? 'text/event-stream' : undefined),
    binary: route.binary,
  };
}

function routeTable(): string {
  const entries = operations.map((operation) => {
    const { name, summary, description = '' } = operation;
    const comment = `${summary.replace(/[^?]$/, '$&.')} ${description}`.trim();
    return `/** ${comment} */\n${name}: ${JSON.stringify(routeOf(operation))},`;
  });
  return `export const routes = {\n${entries.join('\n')}\n} as const;`;
}

function pathOf(name: string): string {
  return fileURLToPath(new URL(`../src/client/${name}`, import.meta.url));
}

/** The text of each generated file, by its path. */
export async function clientFiles(): Promise<Map<string, string>> {
  const document = new URL('../openapi/openapi.json', import.meta.url);
  const schema = astToString(await openapiTS(document));
  const formatted = async (name: string, source: string): Promise<[string, string]> => {
    const filepath = pathOf(name);
    return [filepath, BANNER + (await format(source, { ...(await resolveConfig(filepath)), filepath }))];
  };
  return new Map([
    [pathOf('schema.ts'), BANNER + schema],
    await formatted('routes.ts', routeTable()),
    await formatted('cache-shapes.ts', cacheShapes()),
  ]);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, text] of await clientFiles()) await writeFile(path, text);
}
