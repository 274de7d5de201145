import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import { z } from 'zod';
import type { ConnectionConfig } from '../connection.ts';
import { Subscription } from './subscription.ts';

/** `null` means that anything may have changed. */
type Listener = (topic: string | null) => void;

/** Notifications between instances that something has changed. They can be lost, so a listener must also poll. */
export interface Changes {
  /** Tells the other instances, soon. Call it after the commit. It never throws. */
  announce(topic: string): void;
  /** Hears what other instances announce, and `null` after a gap. Returns a function that stops it. */
  listen(listener: Listener): () => void;
}

/** The embedded database has one instance, so there is nobody to tell. */
export const noChanges: Changes = { announce: () => undefined, listen: () => () => undefined };

const CHANNEL = 'umpire_changes';
const GATHER_MS = 20;
/** Postgres refuses a payload of 8,000 bytes. The rest is room for the sender. */
const TOPICS_BYTES = 7_800;

const payloadSchema = z.object({ from: z.string(), topics: z.array(z.string().nullable()) });
type Topics = z.infer<typeof payloadSchema>['topics'];

/** Changes carried by NOTIFY and LISTEN. */
export class ServerChanges implements Changes {
  readonly #id = randomUUID();
  readonly #pool: pg.Pool;
  readonly #subscription: Subscription;
  readonly #listeners = new Set<Listener>();
  readonly #waiting = new Set<string>();
  #sending: Promise<void> | undefined;

  /** `direct` is true when the operator has said that `config` bypasses any transaction pooler. */
  constructor(pool: pg.Pool, config: ConnectionConfig, direct: boolean) {
    this.#pool = pool;
    this.#subscription = new Subscription({
      config,
      direct,
      channel: CHANNEL,
      onPayload: (payload) => this.#receive(payload),
      onGap: () => this.#tell(null),
    });
  }

  start(): Promise<void> {
    return this.#subscription.start();
  }

  announce(topic: string): void {
    this.#waiting.add(topic);
    this.#sending ??= this.#send();
  }

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async close(): Promise<void> {
    await Promise.all([this.#sending, this.#subscription.close()]);
  }

  async #send(): Promise<void> {
    while (this.#waiting.size > 0) {
      await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
      const payloads = batchesOf(this.#waiting).map((topics) => JSON.stringify({ from: this.#id, topics }));
      this.#waiting.clear();
      await this.#pool
        .query('SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload', [CHANNEL, payloads])
        .catch(() => undefined); // Polling makes up for a lost notification.
    }
    this.#sending = undefined;
  }

  #receive(payload: string): void {
    for (const topic of this.#topicsOf(payload)) this.#tell(topic);
  }

  /** A payload that we cannot read, perhaps from a newer release, is taken to mean that anything may have changed. */
  #topicsOf(payload: string): Topics {
    try {
      const { from, topics } = payloadSchema.parse(JSON.parse(payload));
      return from === this.#id ? [] : topics;
    } catch {
      return [null];
    }
  }

  #tell(topic: string | null): void {
    for (const listener of this.#listeners) listener(topic);
  }
}

/** Splits topics among payloads. One that no payload could hold goes as `null`. */
function batchesOf(topics: Iterable<string>): Topics[] {
  const batches: Topics[] = [];
  let batch: Topics = [];
  let room = 0;
  for (const topic of topics) {
    const sent = bytesOf(topic) > TOPICS_BYTES ? null : topic;
    if (bytesOf(sent) > room) {
      batches.push((batch = []));
      room = TOPICS_BYTES;
    }
    batch.push(sent);
    room -= bytesOf(sent);
  }
  return batches;
}

function bytesOf(topic: string | null): number {
  return Buffer.byteLength(JSON.stringify(topic)) + ','.length;
}
