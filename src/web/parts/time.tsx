import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { serverNow } from '../shell/server-time.ts';
import { counted } from './words.ts';

const UNITS = [
  { name: 'day', seconds: 86_400 },
  { name: 'hour', seconds: 3600 },
  { name: 'minute', seconds: 60 },
];

/** Uses the largest unit that gives a count of at least two. */
export function duration(seconds: number): string {
  const unit = UNITS.find((each) => seconds >= 2 * each.seconds || seconds === each.seconds);
  return unit ? counted(Math.floor(seconds / unit.seconds), unit.name) : counted(seconds, 'second');
}

function useSecondsUntil(at: string, tick: number): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), tick);
    return () => clearInterval(timer);
  }, [tick]);
  return Math.floor((Date.parse(at) - serverNow()) / 1000);
}

export function Ago({ at }: { at: string }): VNode {
  const seconds = -useSecondsUntil(at, 60_000);
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()}>
      {seconds < 120 ? 'just now' : `${duration(seconds)} ago`}
    </time>
  );
}

export function TimeLeft({ until }: { until: string }): VNode {
  const seconds = useSecondsUntil(until, 1000);
  return (
    <time dateTime={until} title={new Date(until).toLocaleString()}>
      {seconds > 0 ? `${duration(seconds)} left` : 'time is up'}
    </time>
  );
}
