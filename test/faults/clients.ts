import { EventSourceParserStream } from 'eventsource-parser/stream';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Told } from './checker/history.ts';
import type { Luck } from './luck.ts';

const RETRY_MS = 50;

/** Callers who behave as the docs ask: after a 503 or a lost connection they send the same again, to any instance. */
export class Clients {
  readonly told: Told = { games: {}, readings: [], matches: [], surprises: [] };
  /** `recovered` counts commands that were stored, went unanswered, and were then answered to a retry. */
  readonly counts = { commands: 0, retries: 0, recovered: 0, resumed: 0 };
  private readonly leaving = new AbortController();
  private stall: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly urls: () => string[],
    private readonly luck: Luck,
  ) {}

  get(path: string, token?: string) {
    return this.untilAnswered('GET', path, token).then(({ body }) => body);
  }

  /** Now and then it is sent twice at once, as by a client that has lost patience. */
  async post(path: string, token: string, body?: object) {
    const key = randomUUID();
    const send = () => this.untilAnswered('POST', path, token, body, key);
    const [first, twin] = await Promise.all(this.luck.oneIn(8) ? [send(), send()] : [send()]);
    const gist = ({ id, seq, hash }) => ({ id, seq, hash });
    if (twin && !isDeepStrictEqual(gist(first.body), gist(twin.body)))
      this.told.surprises.push(`${path} gave two answers to one key`);
    if (!twin && first.body.events?.[0].at < first.retriedAt) this.counts.recovered += 1;
    return first.body;
  }

  async signUp(name: string) {
    return (await this.untilAnswered('POST', '/v1/players', undefined, { name }, randomUUID())).body;
  }

  /** Reads a stream until the service says that it has ended, resuming after the last id that came. */
  async follow(id: string, path: string, eventIn = (data) => data) {
    const events = [];
    this.told.readings.push({ id, events });
    for (let last = '0'; !this.leaving.signal.aborted; await sleep(RETRY_MS)) {
      try {
        const reply = await this.fetch(path, { headers: { 'last-event-id': last } });
        if (reply.status === 204) return;
        if (reply.status !== 200) {
          this.judge(path, reply, await reply.text());
          continue;
        }
        if (last !== '0') this.counts.resumed += 1;
        const text = reply.body.pipeThrough(new TextDecoderStream());
        for await (const message of text.pipeThrough(new EventSourceParserStream())) {
          const { seq, hash } = eventIn(JSON.parse(message.data));
          events.push({ seq, hash });
          last = message.id;
          await this.stall;
        }
      } catch (error) {
        if (error instanceof SyntaxError) this.told.surprises.push(`${path} sent an event that is not JSON`);
      }
    }
  }

  /** Every reader stops taking what it is sent, until `over` settles. */
  stallReaders(over: Promise<unknown>) {
    this.stall = over;
  }

  leave() {
    this.leaving.abort();
  }

  private async fetch(path: string, request: RequestInit) {
    const url = this.luck.pick(this.urls());
    if (!url) throw new Error('No instance is up.');
    return fetch(url + path, { ...request, signal: AbortSignal.any([this.leaving.signal]) });
  }

  /** Only a 503 that says when to come back is an excuse. */
  private judge(path: string, { status, headers }: Response, text: string) {
    if (status !== 503 || !headers.has('retry-after')) this.told.surprises.push(`${path}: ${status} ${text}`);
  }

  private async untilAnswered(method: string, path: string, token?: string, body?: object, key?: string) {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
      ...(key && { 'idempotency-key': key }),
    };
    for (let retriedAt = ''; ; retriedAt = new Date().toISOString()) {
      this.leaving.signal.throwIfAborted();
      const { reply, text } = await this.fetch(path, { method, headers, body: JSON.stringify(body) })
        .then(async (reply) => ({ reply, text: await reply.text() }))
        .catch(() => ({ reply: undefined, text: '' }));
      if (reply?.ok) return { body: JSON.parse(text), retriedAt };
      if (reply && reply.status < 500) throw new Error(`${method} ${path} was refused: ${text}`);
      if (reply) this.judge(path, reply, text);
      this.counts.retries += 1;
      await sleep(RETRY_MS);
    }
  }
}
