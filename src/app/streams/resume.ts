import { z } from 'zod';
import { seqSchema } from '../operations/paging.ts';
import { staleSeq } from '../operations/problem.ts';
import type { EventStore } from './event-store.ts';
import { historyChanged, type Folded } from './followers.ts';

export const resumeInput = {
  after: seqSchema.optional().describe('Resume after this `seq`.'),
  afterHash: z
    .string()
    .optional()
    .describe('The `hash` of event `after`. If a restored backup has changed it, the answer is `stale-seq`.'),
};

/** Refuses to resume from an event that the stream does not have. */
export async function requireResumable<State extends Folded>(
  store: EventStore<State>,
  { id, head }: State,
  after: number,
  afterHash: string | undefined,
): Promise<void> {
  if (after > head.seq) throw staleSeq(head.seq);
  if (afterHash === undefined || after === 0) return;
  const [event] = after === head.seq ? [head] : await store.events(id, after - 1, after);
  if (event?.hash !== afterHash) throw historyChanged(head.seq);
}
