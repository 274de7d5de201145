import { randomHex } from './digest.ts';
import { EntropyGiver } from './entropy.ts';
import { UmpireError } from './error.ts';
import { Exchange, type Transport } from './exchange.ts';
import type { CallOptions, Methods } from './methods.ts';
import { ReceiptKeeper, type BrokenReceipt } from './receipt-check.ts';
import { Receipts, type Receipt, type ReceiptStore } from './receipts.ts';
import { requestFor, type Fields, type HttpRequest, type Route } from './request.ts';
import { retrying } from './retry.ts';
import { routes } from './routes.ts';
import type { SigningKey } from './signing-key.ts';
import { signingMethods } from './signing.ts';
import { follow, type StreamOptions } from './stream.ts';
import type { Arguments, Input, Item, ListName, Output, Page } from './types.ts';

export interface ClientOptions {
  /** Where the service is, such as `http://127.0.0.1:4000`. */
  readonly url: string | URL;
  readonly token?: string | undefined;
  /** Where receipts are kept, such as `localStorage`. The default is memory. */
  readonly receipts?: ReceiptStore | undefined;
  /** Called when a game's log is seen not to hold your last receipt. The default warns on the console. */
  readonly onBrokenReceipt?: ((broken: BrokenReceipt) => void) | undefined;
  /** With this, each seat that you take gets its public key, and what you do there is signed. */
  readonly signingKey?: SigningKey | undefined;
  /** How often a request is sent again after a 429, a 503 or a lost connection. The default is 6. */
  readonly retries?: number | undefined;
  /** How long a request or a stream may be silent before its connection counts as lost. The default is 40,000. */
  readonly timeoutMs?: number | undefined;
  readonly fetch?: typeof fetch | undefined;
}

/** Has one method for each operation of the API. A stream is an async iterator that resumes by itself. */
export interface Client extends Methods {
  /** Every item of a list. Each page is fetched when it is needed. */
  all<Name extends ListName>(
    list: Name,
    ...input: Arguments<Name, Pick<CallOptions, 'signal'>>
  ): AsyncGenerator<Item<Name>, void>;
  /** The receipt for your last command in a game. */
  lastReceipt(gameId: string): Receipt | undefined;
  /** Reads the log from that receipt on. Undefined if it holds the receipt, or there is none. */
  checkReceipt(gameId: string): Promise<BrokenReceipt | undefined>;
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
  const entropy = new EntropyGiver();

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
    async function recordsEndAt(place: object): Promise<boolean> {
      const rest = { ...input, ...place, status: 'finished', limit: 1 };
      return ((await call(routes.games, rest, { signal: options.signal })) as Page).items.length === 0;
    }
    const lines = route === routes.records ? { id: 'gameId', endsAt: recordsEndAt } : undefined;
    return follow(transport, { request, hashOf: HASHES.get(route), lines }, options);
  }

  async function play(input: Input<'play'>, options: CallOptions = {}): Promise<Output<'play'>> {
    const played = await entropy.play(seated.play, input, options);
    // The command has succeeded. If the check cannot be made, the earlier receipt stays, and the next check covers both.
    await keeper.take(input.gameId, played).catch(() => undefined);
    return played;
  }

  async function game(input: Input<'game'>, options?: CallOptions): Promise<Output<'game'>> {
    const receipt = input.at === undefined ? receipts.last(input.id) : undefined;
    const read = await methods.game(input, options);
    keeper.compare(read, receipt);
    return input.at === undefined ? entropy.note(read.id, read) : read;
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
  const seated = {
    ...methods,
    ...(settings.signingKey !== undefined && signingMethods(methods, settings.signingKey)),
  };
  const keeper = new ReceiptKeeper(
    receipts,
    methods,
    settings.onBrokenReceipt ?? (({ gameId, detail }) => console.warn(`Game ${gameId}: ${detail}`)),
  );
  return {
    ...seated,
    play,
    game,
    options: async (input, options) => entropy.note(input.gameId, await methods.options(input, options)),
    all: all as Client['all'],
    lastReceipt: (gameId) => receipts.last(gameId),
    checkReceipt: (gameId) => keeper.check(gameId),
  };
}
