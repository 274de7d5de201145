import { z } from 'zod';
import type { Notice } from '../../store/deliveries.ts';
import { Bell } from '../bell.ts';
import { playerTopic } from '../hints.ts';
import { subscription, type Call, type Feed } from '../operation.ts';
import { Lookout } from './lookout.ts';
import { noticeSchema } from './notice.ts';

const POLL_INTERVAL = 2000;

async function* watch(
  { app, caller }: Call<'read'>,
  lookout: Lookout,
  waiting: readonly Notice[],
  signal: AbortSignal,
): Feed<Notice> {
  const bell = new Bell();
  const stopListening = app.hints.on(playerTopic(caller.playerId), bell.ring);
  signal.addEventListener('abort', bell.ring);
  try {
    if (waiting.length > 0) yield waiting;
    while (!signal.aborted) {
      const fresh = await lookout.look().catch(app.report);
      if (fresh?.length && !signal.aborted) yield fresh;
      // Every stream polls on the same beat, so that their looks share a query.
      await bell.wait(POLL_INTERVAL - (Date.now() % POLL_INTERVAL));
    }
  } finally {
    stopListening();
    signal.removeEventListener('abort', bell.ring);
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
    const lookout = new Lookout(call.app, call.caller.playerId);
    return watch(call, lookout, await lookout.look(), signal);
  },
});
