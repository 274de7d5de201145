import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { JSON_LINES, type Feed } from '../../app/operations/operation.ts';
import { explained } from '../../app/operations/problem.ts';

async function* linesOf(feed: Feed<unknown>): AsyncGenerator<string> {
  try {
    for await (const batch of feed) yield batch.map((item) => `${JSON.stringify(item)}\n`).join('');
  } catch (error) {
    throw explained(error);
  }
}

/** Sends a feed as JSON lines, no faster than they are read. If it fails part-way, Fastify cuts the connection. */
export async function sendLines(reply: FastifyReply, feed: Feed<unknown>): Promise<void> {
  await reply.type(JSON_LINES).send(Readable.from(linesOf(feed), { objectMode: false }));
}
