import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { keepReading } from '../shell/refresh.ts';
import { ErrorMessage } from './error-message.tsx';
import { hasCode, isFinal } from './problem.ts';

export interface Load<Value> {
  /** Undefined until it first comes, and once the service refuses it. It outlasts a lost connection. */
  readonly value: Value | undefined;
  readonly error: unknown;
  readonly reload: () => void;
}

function useFetched<Value>(
  fetchValue: () => Promise<Value>,
  subject: readonly unknown[],
  refreshOn: readonly unknown[],
  changes: boolean,
): Load<Value> {
  const asked = useMemo(() => Symbol(), subject);
  const [reloads, setReloads] = useState(0);
  const [answer, setAnswer] = useState<{ to: symbol; value?: Value | undefined; error?: unknown }>();
  const latest = useRef(fetchValue);
  latest.current = fetchValue;

  useEffect(() => {
    const leaving = new AbortController();
    async function read(): Promise<boolean> {
      try {
        const value = await latest.current();
        if (!leaving.signal.aborted) setAnswer({ to: asked, value });
        return changes;
      } catch (error) {
        if (!leaving.signal.aborted)
          setAnswer((last) => ({ ...(last?.to === asked && !isFinal(error) && last), to: asked, error }));
        return changes || !isFinal(error);
      }
    }
    void keepReading(read, leaving.signal);
    return () => leaving.abort();
  }, [asked, reloads, ...refreshOn]);

  const { value, error } = answer?.to === asked ? answer : {};
  return { value, error, reload: () => setReloads((count) => count + 1) };
}

/**
 * Fetches a value, and keeps it up to date for as long as it is on screen. It starts afresh when `subject` changes, and
 * keeps showing the old value when `refreshOn` does.
 */
export function useLoad<Value>(
  fetchValue: () => Promise<Value>,
  subject: readonly unknown[],
  refreshOn: readonly unknown[] = [],
): Load<Value> {
  return useFetched(fetchValue, subject, refreshOn, true);
}

/** `useLoad` for a value that follows from `subject` and `refreshOn` alone, such as the odds in one position. */
export function useLoadOnce<Value>(
  fetchValue: () => Promise<Value>,
  subject: readonly unknown[],
  refreshOn: readonly unknown[] = [],
): Load<Value> {
  return useFetched(fetchValue, subject, refreshOn, false);
}

interface Props<Value> {
  readonly load: Load<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

export function Loaded<Value>({ load: { value, error, reload }, children }: Props<Value>): VNode {
  // A banner on every page gives the reason.
  if (hasCode(error, 'suspended')) return <p class="soft">You cannot see this for now.</p>;
  return (
    <>
      <ErrorMessage error={error}>
        {!isFinal(error) && (
          <button class="compact" onClick={reload}>
            Try again
          </button>
        )}
      </ErrorMessage>
      {value !== undefined ? children(value) : error === undefined && <Loading />}
    </>
  );
}

function Loading(): VNode {
  return (
    <p class="soft" role="status">
      Loading…
    </p>
  );
}
