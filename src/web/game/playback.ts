import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { stopAfter, type Passage } from './passages.ts';

export interface Playback {
  /** The last event that has been shown. */
  readonly cursor: number;
  /** `paused` at the event that the URL names, `playing` towards the latest event, or already showing the latest. */
  readonly mode: 'paused' | 'playing' | 'latest';
  readonly seek: (seq: number) => void;
  readonly play: () => void;
  readonly skip: () => void;
}

interface Head {
  readonly cursor: number;
  readonly paused: boolean;
  /** Milliseconds to stay here before playing on. */
  readonly hold: number;
  /** The game's latest event at the time that playback reached this point. */
  readonly latest: number;
}

/** If more events than this arrive at once, as after a long absence, playback skips to the end. */
const LONGEST_BACKLOG = 300;
/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY = 300;

function jumpsTo(latest: number, head: Head): boolean {
  if (head.paused || head.latest === latest) return false;
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches && head.cursor === head.latest;
  return still || latest - head.latest > LONGEST_BACKLOG;
}

export function usePlayback(passages: readonly Passage[], latest: number): Playback {
  const { path, query, route } = useLocation();
  const named = /^[1-9]\d*$/.test(query.at ?? '') ? Math.min(Number(query.at), latest) : undefined;
  const at = (cursor: number, paused: boolean, hold = 0): Head => ({ cursor, paused, hold, latest });
  const [head, setHead] = useState(at(named ?? latest, named !== undefined));
  const { cursor, paused, hold } = jumpsTo(latest, head) ? at(latest, false) : head;

  const addressed = useRef(named);
  useEffect(() => {
    if (named !== addressed.current) setHead(at(named ?? latest, named !== undefined));
    addressed.current = named;
  }, [query.at]);

  const moment = paused ? cursor : undefined;
  useLayoutEffect(() => {
    if (moment === addressed.current) return undefined;
    const timer = setTimeout(() => {
      addressed.current = moment;
      route(moment === undefined ? path : `${path}?at=${moment}`, true);
    }, ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [moment]);

  const stop = stopAfter(passages, cursor);
  useLayoutEffect(() => {
    if (paused || (!stop && hold === 0)) return undefined;
    const timer = setTimeout(() => setHead(at(stop?.seq ?? cursor, false, stop?.hold)), hold);
    return () => clearTimeout(timer);
  }, [cursor, paused, hold, stop?.seq]);

  return {
    cursor,
    mode: paused ? 'paused' : cursor < latest ? 'playing' : 'latest',
    seek: (seq) => setHead(at(seq, seq < latest)),
    play: () => setHead(at(cursor < latest ? cursor : 1, false)),
    skip: () => setHead(at(latest, false)),
  };
}
