import { UmpireError, type Problem } from './error.ts';
import { Exchange, type Transport } from './exchange.ts';
import { jsonLines, serverSentEvents } from './messages.ts';
import type { Fields, HttpRequest } from './request.ts';
import { delayAfter, isPassing, pause } from './retry.ts';

export interface StreamOptions {
  /** Ends the iteration, without an error. */
  readonly signal?: AbortSignal | undefined;
  /** Called when the stream connects, and when it is down and waiting to try again. */
  readonly onConnection?: ((connected: boolean) => void) | undefined;
  /**
   * Called when the history has changed, as after a restore from backup: forget what you were sent, since the
   * stream starts again from its first event. Without it, the iteration throws `stale-seq`.
   */
  readonly onRestart?: (() => void) | undefined;
}

/** Where a stream resumes. It takes the place of these fields of the input. */
interface Place {
  readonly after?: unknown;
  readonly afterHash?: unknown;
}

interface Lines {
  /** The field of an item from which the stream resumes. */
  readonly id: string;
  /** Asks whether anything is left. A proxy can end a reply cleanly after the service has cut it. */
  endsAt(place: Place): Promise<boolean>;
}

interface Source {
  /** The hash that chains an item to those before it, in a stream that has them. */
  readonly hashOf: ((item: Fields) => unknown) | undefined;
  /** Set for a stream of JSON lines. */
  readonly lines: Lines | undefined;
  request(place: Place): HttpRequest;
}

/** A connection that lasted this long counts as healthy, and resets the back-off. */
const SOUND_AFTER = 10_000;

/**
 * Follows server-sent events until the service answers 204, or JSON lines until it confirms their end. A stream that
 * has once connected is taken up again however long that takes, after the last id that it gave.
 */
export async function* follow(
  transport: Transport,
  { hashOf, lines, request }: Source,
  { signal, onConnection, onRestart }: StreamOptions,
): AsyncGenerator<unknown, void> {
  let last: Place = {};
  let reached = false;
  let failures = 0;
  while (!signal?.aborted) {
    const exchange = new Exchange(transport, signal);
    const from = last;
    let retryAfter: number | undefined;
    let connectedAt = Infinity;
    try {
      const { status, body } = await exchange.send(request(last));
      if (status === 204 || !body) return;
      reached = true;
      connectedAt = Date.now();
      onConnection?.(true);
      for await (const { id, event, data } of (lines ? jsonLines : serverSentEvents)(exchange, body)) {
        if (signal?.aborted) return;
        if (data === undefined) {
          if (id !== last.after) last = { after: id };
          continue;
        }
        if (event === 'problem') throw new UmpireError(JSON.parse(data) as Problem);
        const item = JSON.parse(data) as Fields;
        const after = lines ? item[lines.id] : id;
        if (after !== undefined) last = { after, afterHash: hashOf?.(item) };
        yield item;
      }
      if (await lines?.endsAt(last)) return;
    } catch (error) {
      if (signal?.aborted) return;
      const changed = error instanceof UmpireError && error.code === 'stale-seq';
      if (changed && onRestart) {
        onRestart();
        last = { after: undefined, afterHash: undefined };
        continue;
      }
      if (!isPassing(error) || (!reached && failures >= transport.retries)) throw error;
      retryAfter = error.retryAfter;
    } finally {
      exchange.close();
    }
    if (last !== from || Date.now() - connectedAt > SOUND_AFTER) failures = 0;
    // If the connection delivered anything, reconnect at once. That is also how the end of a game is found: by a 204.
    if (last !== from) continue;
    onConnection?.(false);
    await pause(delayAfter(failures++, retryAfter), signal);
  }
}
