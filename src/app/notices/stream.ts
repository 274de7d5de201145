import { z } from 'zod';
import type { Notice } from '../../store/deliveries.ts';
import { Wakeup } from '../concurrency/wakeup.ts';
import { subscription, type Call, type Feed } from '../operations/operation.ts';
import { playerTopic } from '../streams/pub-sub.ts';
import { noticeSchema } from './notice.ts';
import { NoticeFinder } from './notice-finder.ts';

const POLL_INTERVAL = 2000;

async function* watch(
  { app, caller }: Call<'read'>,
  finder: NoticeFinder,
  waiting: readonly Notice[],
  signal: AbortSignal,
): Feed<Notice> {
  const wakeup = new Wakeup();
  const stopListening = app.pubSub.subscribe(playerTopic(caller.playerId), wakeup.signal);
  signal.addEventListener('abort', wakeup.signal);
  try {
    if (waiting.length > 0) yield waiting;
    while (!signal.aborted) {
      const fresh = await finder.poll().catch(app.report);
      if (fresh?.length && !signal.aborted) yield fresh;
      // Polls are aligned to the clock, so that all streams' polls are batched into one query.
      await wakeup.wait(POLL_INTERVAL - (Date.now() % POLL_INTERVAL));
    }
  } finally {
    stopListening();
    signal.removeEventListener('abort', wakeup.signal);
  }
}

export const notices = subscription({
  name: 'notices',
  tag: 'Notices',
  summary: 'Be told when it is my turn, I am invited, or a game of mine ends',
  description:
    'It starts with the turns and invitations that are waiting now, so there is nothing to resume from. A turn is told when the move comes to me, and not while a plan is playing it.',
  access: 'read',
  route: { method: 'GET', path: '/v1/me/stream' },
  input: z.strictObject({}),
  output: noticeSchema,
  async open(call, _input, signal) {
    const finder = new NoticeFinder(call.app, call.caller.playerId);
    return watch(call, finder, await finder.poll(), signal);
  },
});
