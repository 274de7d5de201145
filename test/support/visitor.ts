import { EventSourceParserStream } from 'eventsource-parser/stream';
import { operations as catalogue } from '../../src/app/catalogue.ts';
import { contractOf } from './contract.ts';

interface Options {
  token?: string;
  operations?: typeof catalogue;
  /** Errors that the service has logged, to show beside a reply that breaks the contract. */
  errors?: () => string;
}

async function bodyOf(response: Response) {
  // Unlike `response.text()`, this keeps a byte-order mark.
  const text = Buffer.from(await response.arrayBuffer()).toString();
  if (text === '') return undefined;
  const type = response.headers.get('content-type') ?? '';
  if (/ndjson/.test(type))
    return text
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return /json/.test(type) ? JSON.parse(text) : text;
}

/** One caller of the service at `url`. Every reply, and every streamed event, is checked against the OpenAPI document. */
function visitor(url: string, { token, operations = catalogue, errors }: Options = {}) {
  const authorization = token === undefined ? {} : { authorization: `Bearer ${token}` };

  function checked<Reply>(method: string, path: string, reply: Reply) {
    try {
      contractOf(operations)(method, path, reply);
    } catch (error) {
      error.message += `\n${errors?.() ?? ''}`;
      throw error;
    }
    return reply;
  }

  /** A string or bytes are sent as they are, and anything else as JSON. */
  async function request(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const sent = new Headers({
      ...authorization,
      ...(body !== undefined && { 'content-type': 'application/json' }),
    });
    for (const [name, value] of Object.entries(headers)) sent.set(name, value);
    const bytes = typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body);
    const response = await fetch(url + path, { method, headers: sent, body: bytes, redirect: 'manual' });
    return checked(method, path, {
      status: response.status,
      headers: response.headers,
      body: await bodyOf(response),
    });
  }

  /** Opens server-sent events. If that is refused, `body` is the problem. */
  async function stream(path: string, headers: Record<string, string> = {}) {
    const leaving = new AbortController();
    const response = await fetch(url + path, {
      headers: { ...authorization, ...headers },
      signal: leaving.signal,
    });
    const open = response.status === 200;
    const reply = checked('GET', path, {
      status: response.status,
      headers: response.headers,
      body: open ? undefined : await bodyOf(response),
    });
    const reader = open
      ? response.body
          .pipeThrough(new TextDecoderStream())
          .pipeThrough(new EventSourceParserStream())
          .getReader()
      : undefined;
    const ids: (string | undefined)[] = [];

    /** The next event's data, or undefined once the stream has ended. */
    async function next() {
      const message = (await reader?.read())?.value;
      if (!message) return undefined;
      ids.push(message.id);
      return checked('GET', path, { ...reply, body: JSON.parse(message.data) }).body;
    }

    /** Events up to and including the first that `isLast` picks, or all that come before the end. */
    async function until(isLast: (event, count: number) => boolean) {
      const events = [];
      for (let event = await next(); event !== undefined; event = await next()) {
        if (isLast(event, events.push(event))) break;
      }
      return events;
    }

    const take = (wanted: number) => until((_event, count) => count === wanted);
    return { ...reply, ids, next, until, take, rest: () => until(() => false), close: () => leaving.abort() };
  }

  return {
    request,
    stream,
    get: (path: string, headers?: Record<string, string>) => request('GET', path, undefined, headers),
    delete: (path: string, headers?: Record<string, string>) => request('DELETE', path, undefined, headers),
    post: (path: string, body?: unknown, headers?: Record<string, string>) =>
      request('POST', path, body, headers),
    put: (path: string, body?: unknown, headers?: Record<string, string>) =>
      request('PUT', path, body, headers),
    patch: (path: string, body?: unknown, headers?: Record<string, string>) =>
      request('PATCH', path, body, headers),
  };
}

/** A stranger at `url`, who can also sign players up, or become one with `as(token)`. */
export function entrance(url: string, options: Options = {}) {
  const stranger = visitor(url, options);
  const as = (token: string) => visitor(url, { ...options, token });
  async function signUp(name: string) {
    const { status, body } = await stranger.post('/v1/players', { name });
    if (status !== 201) throw new Error(`${name} could not sign up: ${body.detail}`);
    return {
      ...as(body.token),
      id: body.id as string,
      name: body.name as string,
      token: body.token as string,
    };
  }
  return { ...stranger, url, as, signUp };
}

export type Player = Awaited<ReturnType<ReturnType<typeof entrance>['signUp']>>;
