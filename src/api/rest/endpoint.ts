import { z } from 'zod';
import type { Operation } from '../../app/operations/operation.ts';

/** An operation as REST lays it out. The routes and the OpenAPI document are both made from this. */
export interface Endpoint {
  readonly operation: Operation;
  /** Each `{parameter}` of the path, and the field that it fills. */
  readonly path: ReadonlyMap<string, string>;
  readonly query: readonly string[];
  /** The fields of a JSON body. None when one field is the whole body. */
  readonly body: readonly string[];
  /** The `Location` template for what it creates. The response fills the last parameter, and the request the others. */
  readonly location: string | undefined;
}

const PARAMETER = /\{(\w+)\}/g;

export function fillPath(path: string, fill: (parameter: string) => string): string {
  return path.replace(PARAMETER, (_whole, parameter: string) => fill(parameter));
}

export function parametersOf(path: string): string[] {
  return (path.match(PARAMETER) ?? []).map((braced) => braced.slice(1, -1));
}

export function endpointsOf(operations: readonly Operation[]): Endpoint[] {
  const reachedByAccept = operations.flatMap(({ route }) =>
    (route.alternatives ?? []).filter((other) => other.route.path === route.path),
  );
  return operations
    .filter((operation) => !reachedByAccept.some((other) => other === operation))
    .map((operation) => {
      const { route, input } = operation;
      const path = new Map(
        parametersOf(route.path).map((name) => [name, name === 'id' ? (route.id ?? name) : name]),
      );
      const taken = [...path.values(), route.body];
      const rest = Object.keys(input.shape).filter((field) => !taken.includes(field));
      const inQuery = route.method === 'GET' || route.method === 'DELETE' || route.body !== undefined;
      return {
        operation,
        path,
        query: inQuery ? rest : [],
        body: inQuery ? [] : rest,
        location: locationOf(operation, operations),
      };
    });
}

/**
 * Finds the route that reads what this one creates: the one just below it, or else one that returns the same type
 * by id.
 */
function locationOf({ route, output }: Operation, operations: readonly Operation[]): string | undefined {
  if (route.status !== 201 || !(output instanceof z.ZodObject)) return undefined;
  const reads = operations.filter((other) => other.kind === 'query');
  const below = reads.find((read) =>
    Object.keys(output.shape).some((field) => read.route.path === `${route.path}/{${field}}`),
  );
  const byId = reads.find(
    (read) => read.output === output && 'id' in output.shape && /^[^{]*\{id\}$/.test(read.route.path),
  );
  return (below ?? byId)?.route.path;
}
