import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { stopAfter, type Passage } from './passages.ts';

export interface Playback {
  /** The last event that has been shown. */
  readonly cursor: number;
  /** `paused` on a moment that the address names, `playing` on towards the latest, or there already. */
  readonly mode: 'paused' | 'playing' | 'latest';
  readonly seek: (seq: number) => void;
  readonly play: () => void;
  readonly skip: () => void;
}

/** More news than this at once, as after a long absence, is not played through. */
const LONGEST_BACKLOG = 300;
/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY = 300;

function momentIn(at: string | undefined, latest: number): number | undefined {
  return at !== undefined && /^[1-9]\d*$/.test(at) ? Math.min(Number(at), latest) : undefined;
}

export function usePlayback(passages: readonly Passage[], latest: number): Playback {
  const { path, query, route } = useLocation();
  const named = momentIn(query.at, latest);
  const [{ cursor, paused, hold }, setHead] = useState({
    cursor: named ?? latest,
    paused: named !== undefined,
    hold: 0,
  });
  const goTo = (seq: number, stay: boolean): void => setHead({ cursor: seq, paused: stay, hold: 0 });
  const asked = paused ? cursor : undefined;

  const written = useRef(named);
  useEffect(() => {
    if (named !== written.current) goTo(named ?? latest, named !== undefined);
    written.current = named;
  }, [query.at]);

  useEffect(() => {
    if (asked === written.current) return undefined;
    const timer = setTimeout(() => {
      written.current = asked;
      route(asked === undefined ? path : `${path}?at=${asked}`, true);
    }, ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [asked]);

  const previous = useRef(latest);
  useLayoutEffect(() => {
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches && cursor === previous.current;
    if (!paused && (still || latest - previous.current > LONGEST_BACKLOG)) goTo(latest, false);
    previous.current = latest;
  }, [latest]);

  const stop = paused ? undefined : stopAfter(passages, cursor);
  useEffect(() => {
    if (paused || (!stop && hold === 0)) return undefined;
    const timer = setTimeout(
      () => setHead({ cursor: stop?.seq ?? cursor, paused, hold: stop?.hold ?? 0 }),
      hold,
    );
    return () => clearTimeout(timer);
  }, [cursor, paused, hold, stop?.seq]);

  return {
    cursor,
    mode: paused ? 'paused' : cursor < latest ? 'playing' : 'latest',
    seek: (seq) => goTo(seq, seq < latest),
    play: () => goTo(cursor < latest ? cursor : 1, false),
    skip: () => goTo(latest, false),
  };
}
