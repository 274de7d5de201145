import { UmpireError } from './error.ts';
import { Exchange, type Transport } from './exchange.ts';
import { Receipts, type Receipt, type ReceiptStore } from './receipts.ts';
import { requestFor, type Fields, type HttpRequest, type Route } from './request.ts';
import { retrying } from './retry.ts';
import { routes } from './routes.ts';
import { follow, type StreamOptions } from './stream.ts';
import type { Arguments, Input, Item, ListName, Output, Page, Routes } from './types.ts';

export interface ClientOptions {
  /** Where the service is, such as `http://127.0.0.1:4000`. */
  readonly url: string | URL;
  readonly token?: string | undefined;
  /** Where receipts are kept, such as `localStorage`. The default is memory. */
  readonly receipts?: ReceiptStore | undefined;
  /** How often a request is sent again after a 429, a 503 or a lost connection. The default is 6. */
  readonly retries?: number | undefined;
  /** How long a request or a stream may be silent before its connection counts as lost. The default is 40,000. */
  readonly timeoutMs?: number | undefined;
  readonly fetch?: typeof fetch | undefined;
}

export interface CallOptions {
  readonly signal?: AbortSignal | undefined;
  /** For a write. The default is a new random one. */
  readonly idempotencyKey?: string | undefined;
}

type Methods = {
  readonly [Name in keyof Routes]: Routes[Name]['kind'] extends 'subscription'
    ? (...input: Arguments<Name, StreamOptions>) => AsyncGenerator<Output<Name>, void>
    : (...input: Arguments<Name, CallOptions>) => Promise<Output<Name>>;
};

/** Has one method for each operation of the API. A stream is an async iterator that resumes by itself. */
export interface Client extends Methods {
  /** Every item of a list. Each page is fetched when it is needed. */
  all<Name extends ListName>(
    list: Name,
    ...input: Arguments<Name, Pick<CallOptions, 'signal'>>
  ): AsyncGenerator<Item<Name>, void>;
  /** The receipt for your last command in a game. */
  lastReceipt(gameId: string): Receipt | undefined;
}

/** `crypto.randomUUID` is missing from a page that is served over plain http, but `getRandomValues` is always there. */
function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Where each chained stream keeps an item's hash. */
const HASHES = new Map<Route, (item: Fields) => unknown>([
  [routes.gameEvents, ({ hash }) => hash],
  [routes.liveHistory, ({ event }) => (event instanceof Object && 'hash' in event ? event.hash : undefined)],
]);

export function createClient(settings: ClientOptions): Client {
  const { token, retries = 6, timeoutMs = 40_000 } = settings;
  const transport: Transport = { fetch: settings.fetch ?? fetch, retries, timeoutMs };
  const base = String(settings.url).replace(/\/+$/, '');
  const receipts = new Receipts(settings.receipts);
  /** Kept by Idempotency-Key, so that a retry sends the same entropy and counts as the same request. */
  const entropies = new Map<string, string>();

  async function attempt(route: Route, request: HttpRequest, signal?: AbortSignal): Promise<unknown> {
    const exchange = new Exchange(transport, signal);
    try {
      const response = await exchange.send(request);
      if (response.status === 204) return undefined;
      if (route.binary) return new Uint8Array(await exchange.timed(response.arrayBuffer()));
      return await exchange.timed(route.produces ? response.text() : response.json());
    } finally {
      exchange.close();
    }
  }

  async function call(route: Route, input: Fields = {}, options: CallOptions = {}): Promise<unknown> {
    const { signal } = options;
    const key = route.kind === 'mutation' ? (options.idempotencyKey ?? randomHex()) : undefined;
    const request = requestFor(base, route, input, token);
    if (key !== undefined) request.headers['idempotency-key'] = key;
    try {
      return await retrying(() => attempt(route, request, signal), retries, signal);
    } catch (error) {
      if (error instanceof UmpireError) error.idempotencyKey = key;
      throw error;
    }
  }

  function stream(route: Route, input: Fields = {}, options: StreamOptions = {}): AsyncGenerator<unknown> {
    const request = (place: object): HttpRequest => requestFor(base, route, { ...input, ...place }, token);
    return follow(
      transport,
      { request, hashOf: HASHES.get(route), lineId: route === routes.records ? 'gameId' : undefined },
      options,
    );
  }

  async function play(input: Input<'play'>, options: CallOptions = {}): Promise<Output<'play'>> {
    const { idempotencyKey = randomHex() } = options;
    let { entropy } = input;
    if (input.command?.type === 'deploy' && entropy === undefined) {
      entropy = entropies.get(idempotencyKey) ?? randomHex();
      entropies.set(idempotencyKey, entropy);
    }
    const played = await methods.play({ ...input, entropy }, { ...options, idempotencyKey });
    receipts.keep(input.gameId, played);
    return played;
  }

  async function* all(list: ListName, input: Fields = {}, options?: CallOptions): AsyncGenerator<unknown> {
    for (let { after } = input; ;) {
      const page = (await call(routes[list], { ...input, after }, options)) as Page;
      yield* page.items;
      if (page.next === null) return;
      after = page.next;
    }
  }

  // The routes and the types are generated from one document, which is what makes these casts true.
  const methods = Object.fromEntries(
    Object.entries<Route>(routes).map(([name, route]) => [
      name,
      (input?: Fields, options?: CallOptions & StreamOptions) =>
        (route.kind === 'subscription' ? stream : call)(route, input, options),
    ]),
  ) as unknown as Methods;
  return { ...methods, play, all: all as Client['all'], lastReceipt: (gameId) => receipts.last(gameId) };
}
