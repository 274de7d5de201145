import { createParser } from 'eventsource-parser';
import type { Exchange } from './exchange.ts';

/** One item of a stream. With no `data`, it only says where to resume. */
export interface Message {
  readonly id?: string | undefined;
  readonly event?: string | undefined;
  readonly data?: string;
}

async function* textOf(exchange: Exchange, body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  // Safari cannot iterate a ReadableStream.
  const reader = body.getReader();
  for (;;) {
    const { done, value } = await exchange.timed(reader.read());
    if (done) return;
    yield decoder.decode(value, { stream: true });
  }
}

export async function* serverSentEvents(
  exchange: Exchange,
  body: ReadableStream<Uint8Array>,
): AsyncGenerator<Message> {
  const parsed: Message[] = [];
  const parser = createParser({
    onEvent: (message) => parsed.push(message),
    onComment(comment) {
      const id = /^after (\S+)$/.exec(comment)?.[1];
      if (id) parsed.push({ id });
    },
  });
  for await (const text of textOf(exchange, body)) {
    parser.feed(text);
    yield* parsed.splice(0);
  }
}

export async function* jsonLines(
  exchange: Exchange,
  body: ReadableStream<Uint8Array>,
): AsyncGenerator<Message> {
  let unfinished = '';
  for await (const text of textOf(exchange, body)) {
    const lines = text.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines.map((data) => ({ data }));
  }
}
