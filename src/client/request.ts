import { problemOf, UmpireError } from './error.ts';

/** An operation's REST route. */
export interface Route {
  readonly kind: 'query' | 'mutation' | 'subscription';
  readonly method: string;
  /** Each `{name}` is a field of the input. */
  readonly path: string;
  /** The body's media type. With none, the other fields go in the query. */
  readonly consumes?: string;
  /** The field that is the whole body. The others then go in the query. */
  readonly body?: string;
  /** The reply's media type, where that is not JSON. */
  readonly produces?: string;
  /** The reply is bytes, and not text. */
  readonly binary?: true;
}

export type Fields = Readonly<Record<string, unknown>>;

export interface HttpRequest {
  readonly url: string;
  readonly method: string;
  readonly headers: Record<string, string> & { accept: string };
  readonly body: BodyInit | null;
}

const JSON_TYPE = 'application/json';

/** A URL drops these segments, even when they are escaped, and would then name some other route. */
const VANISHING = ['', '.', '..'];

function segment(name: string, value: unknown): string {
  if (value == null || VANISHING.includes(String(value))) {
    const detail = `/${name}: must be an id, and is ${JSON.stringify(value) ?? 'missing'}`;
    throw new UmpireError(problemOf(400, 'invalid-request', detail));
  }
  return encodeURIComponent(String(value));
}

function queryPairs(name: string, value: unknown): string[][] {
  if (value === undefined) return [];
  if (Array.isArray(value)) return value.flatMap((each) => queryPairs(name, each));
  if (typeof value !== 'object' || value?.constructor !== Object) return [[name, String(value)]];
  return Object.entries(value).flatMap(([key, inner]) => queryPairs(`${name}[${key}]`, inner));
}

/** A field that the route does not know is sent all the same, so that the service can refuse it. */
export function requestFor(
  base: string,
  route: Route,
  input: Fields,
  token: string | undefined,
): HttpRequest {
  const { method, consumes, body: whole, produces = JSON_TYPE } = route;
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const take = (name: string): unknown => {
    const value = fields.get(name);
    fields.delete(name);
    return value;
  };
  const path = route.path.replace(/\{(\w+)\}/g, (_, name: string) => segment(name, take(name)));
  const content = whole ? take(whole) : Object.fromEntries(fields);
  const inQuery = consumes && !whole ? [] : [...fields];
  const search = String(new URLSearchParams(inQuery.flatMap(([name, value]) => queryPairs(name, value))));
  // The types allow only text, bytes or a Blob where the body is a file.
  const body = consumes === JSON_TYPE ? JSON.stringify(content) : (content as BodyInit);
  return {
    url: `${base}${path}${search && `?${search}`}`,
    method,
    headers: {
      accept: produces,
      ...(consumes && { 'content-type': consumes }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: consumes ? body : null,
  };
}
