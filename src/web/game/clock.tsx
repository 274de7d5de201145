import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../parts/words.ts';
import { serverNow } from '../shell/server-time.ts';

/** With fewer seconds left than this, the clock turns red. */
const LOW = 60;
/** Several times a second, so that no second is skipped when a timer fires late. */
const TICK = 250;

/** "9:05", "2:09:05", or "3 days 2:09:05". */
function face(seconds: number): string {
  const days = Math.floor(seconds / 86_400);
  const time = new Date(seconds * 1000).toISOString().slice(11, 19);
  if (days > 0) return `${counted(days, 'day')} ${time.replace(/^0/, '')}`;
  return time.replace(/^(00:)?0?/, '');
}

function secondsUntil(deadline: string): number {
  return Math.max(Math.floor((Date.parse(deadline) - serverNow()) / 1000), 0);
}

/** The time that is left for the move. */
export function Clock({ deadline }: { deadline: string }): VNode {
  const [, setShown] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setShown(secondsUntil(deadline)), TICK);
    return () => clearInterval(timer);
  }, [deadline]);
  const seconds = secondsUntil(deadline);
  return (
    <time
      class={seconds < LOW ? 'clock low' : 'clock'}
      dateTime={deadline}
      title={`The move is due by ${new Date(deadline).toLocaleString()}`}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <circle cx="8" cy="8" r="6.7" />
        <path d="M8 4v4l3 2" />
      </svg>
      {face(seconds)}
      <span class="unseen"> left</span>
    </time>
  );
}
