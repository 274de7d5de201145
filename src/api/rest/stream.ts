import type { ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';
import type { Batch, Feed, Subscription } from '../../app/operations/operation.ts';
import { Problem } from '../../app/operations/problem.ts';
import { MEGABYTE, problemJson } from '../http/problems.ts';
import { statusOf } from '../http/status.ts';

export const STREAM_TYPE = 'text/event-stream';

export interface StreamTimes {
  /** Between comments, which keep a proxy from closing a quiet stream. */
  readonly heartbeatMs: number;
  /** How long to wait for a slow reader before disconnecting it. */
  readonly stallMs: number;
}

const USUAL_TIMES: StreamTimes = { heartbeatMs: 15_000, stallMs: 30_000 };
const MAX_UNSENT = MEGABYTE;
/** One large batch can exceed `MAX_UNSENT` by itself, so the socket gets this long to drain. */
const OVER_LIMIT_MS = 1000;
const HEARTBEAT = ':\n\n';

const frames = new WeakMap<object, string>();
const batches = new WeakMap<object, Buffer>();

type Resumable = Subscription['resumable'];

function frameOf(item: unknown, resumable: Resumable): string {
  if (typeof item !== 'object' || item === null) return `data: ${JSON.stringify(item)}\n\n`;
  let frame = frames.get(item);
  if (frame === undefined) {
    frame = `${resumable ? `id: ${String(Reflect.get(item, resumable))}\n` : ''}data: ${JSON.stringify(item)}\n\n`;
    frames.set(item, frame);
  }
  return frame;
}

function bytesOf(batch: Batch<unknown>, resumable: Resumable): Buffer {
  // An id with no data moves an EventSource's `Last-Event-ID` on. Other parsers drop it, and can read the comment.
  if (batch.reached !== undefined) return Buffer.from(`:after ${batch.reached}\nid: ${batch.reached}\n\n`);
  let bytes = batches.get(batch);
  if (!bytes) {
    bytes = Buffer.from(batch.map((item) => frameOf(item, resumable)).join(''));
    batches.set(batch, bytes);
  }
  return bytes;
}

interface Sending {
  readonly resumable: Resumable;
  readonly signal: AbortSignal;
  readonly times?: StreamTimes | undefined;
}

/** Sends a feed as server-sent events. It takes a batch only when the reader has taken the one before. */
export async function sendFeed(
  reply: FastifyReply,
  feed: Feed<unknown>,
  { resumable, signal, times = USUAL_TIMES }: Sending,
): Promise<void> {
  const response = reply.raw;
  reply
    .headers({
      'content-type': STREAM_TYPE,
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    })
    .hijack();
  for (const [name, value] of Object.entries(reply.getHeaders()))
    if (value !== undefined) response.setHeader(name, value);
  // Some clients and proxies pass on no headers until the body has begun.
  response.write(HEARTBEAT);
  const heartbeat = setInterval(
    () => response.writableNeedDrain || response.write(HEARTBEAT),
    times.heartbeatMs,
  );
  try {
    for await (const batch of feed) {
      if (signal.aborted) break;
      if (response.write(bytesOf(batch, resumable))) continue;
      const timeoutMs =
        response.writableLength > MAX_UNSENT ? Math.min(OVER_LIMIT_MS, times.stallMs) : times.stallMs;
      if (await drained(response, timeoutMs, signal)) continue;
      response.destroy();
      break;
    }
  } catch (error) {
    // A reader that resumed would join two histories. Any other stream starts afresh when its reader reconnects.
    if (!resumable || !(error instanceof Problem) || error.code !== 'stale-seq') throw error;
    const json = problemJson(statusOf(error), error.code, error.message, error.fields);
    response.write(`event: problem\ndata: ${json}\n\n`);
  } finally {
    clearInterval(heartbeat);
    response.end();
  }
}

function drained(response: ServerResponse, ms: number, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const settle = (): void => {
      clearTimeout(timer);
      response.off('drain', settle);
      signal.removeEventListener('abort', settle);
      resolve(!response.writableNeedDrain);
    };
    const timer = setTimeout(settle, ms);
    response.on('drain', settle);
    signal.addEventListener('abort', settle);
  });
}
