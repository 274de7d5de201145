import type { FastifyBaseLogger } from 'fastify';
import { CloseCode } from 'graphql-ws';
import { Problem, unavailable } from '../../../app/operations/problem.ts';
import { authenticate } from '../../../app/players/credentials.ts';
import { identify } from '../../http/caller.ts';
import type { Params } from '../limits/admission.ts';
import type { Endpoint } from '../endpoint.ts';
import { follow, type SubscriptionRequest } from './following.ts';
import { replyText } from '../reply.ts';
import { TRY_AGAIN_LATER, type SocketWriter } from './writer.ts';
import type { Sender } from './sender.ts';

const GOING_AWAY = 1001;

/** Wraps a result that is already JSON in a `next` message. */
function framer(id: string): (result: string) => string {
  const head = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
  return (result) => `${head}${result}}`;
}

/** One client's socket: its credentials, and its requests in progress. */
export class Connection {
  private authorization: string | undefined;
  private leaving = false;
  private readonly answering = new Set<Promise<unknown>>();

  constructor(
    private readonly endpoint: Endpoint,
    readonly writer: SocketWriter,
    private readonly address: string,
    readonly log: FastifyBaseLogger,
  ) {}

  /** Takes the payload of `connection_init`. Clients spell its key as they would a header's, in any case. */
  async signIn(
    payload: Readonly<Record<string, unknown>> = {},
    header: string | undefined,
  ): Promise<boolean> {
    const authorization =
      Object.entries(payload).find(([key]) => key.toLowerCase() === 'authorization')?.[1] ?? header;
    if (authorization === undefined) return true;
    if (typeof authorization !== 'string') return false;
    this.authorization = authorization;
    try {
      await identify(this.endpoint, { authorization }, this.address);
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.kind !== 'unauthenticated') this.writer.close(TRY_AGAIN_LATER, error.code);
      return false;
    }
  }

  /** The token is looked up for every request, so a revoked one stops working at once. */
  async sender(): Promise<Sender> {
    const { endpoint, authorization, address } = this;
    const caller = await this.closeIfUnauthenticated(identify(endpoint, { authorization }, address));
    const { app, readers } = endpoint;
    readers.watch(this.writer.tcp, caller, address);
    return { app, readers, caller, address };
  }

  async answer(id: string, sender: Sender, params: Params, signal: AbortSignal): Promise<void> {
    if (this.leaving) throw unavailable();
    const result = this.endpoint.execute(sender, params);
    this.answering.add(result);
    try {
      const text = replyText(await result, this.log);
      if (!signal.aborted) this.writer.send(framer(id)(text));
      sender.readers.wrote(this.writer.tcp);
    } finally {
      this.answering.delete(result);
    }
  }

  /**
   * Sends a subscription's results until it ends. They bypass graphql-ws, so that many readers can share one
   * serialised text.
   */
  async stream(id: string, sender: Sender, request: SubscriptionRequest, signal: AbortSignal): Promise<void> {
    const release = this.endpoint.limits.holdStream(sender.caller, sender.address);
    try {
      const { feed, resultFor, loadResultFor } = await follow(
        this.endpoint,
        sender,
        request,
        signal,
        this.log,
      );
      if (!feed) return;
      const frame = framer(id);
      for await (const items of feed) {
        if (!loadResultFor) await this.writer.stream(items, (item) => frame(resultFor(item)), signal);
        else
          for (const item of items) {
            if (signal.aborted || !this.writer.isOpen) break;
            await this.writer.stream([await loadResultFor(item)], frame, signal);
          }
      }
      // A feed also ends when its token is revoked, which must not look like the end of the game.
      const token = this.authorization?.split(' ').at(-1);
      if (token !== undefined && !signal.aborted)
        await this.closeIfUnauthenticated(authenticate(sender.app, token));
    } finally {
      release();
    }
  }

  /** Answers the commands in flight, and then closes with a code that makes clients reconnect. */
  async leave(): Promise<void> {
    this.leaving = true;
    await Promise.allSettled(this.answering);
    await new Promise(setImmediate);
    this.writer.close(GOING_AWAY, 'The service is stopping.');
  }

  private async closeIfUnauthenticated<Value>(checking: Promise<Value>): Promise<Value> {
    try {
      return await checking;
    } catch (error) {
      if (error instanceof Problem && error.kind === 'unauthenticated')
        this.writer.close(CloseCode.Forbidden, 'Forbidden');
      throw error;
    }
  }
}
