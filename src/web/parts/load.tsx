import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ErrorMessage } from './error-message.tsx';

export interface Load<Value> {
  /** Undefined until it first comes. */
  readonly value: Value | undefined;
  readonly error: unknown;
  readonly reload: () => void;
}

/** Fetches a value. It starts afresh when `subject` changes, and keeps showing the old value when `refreshOn` does. */
export function useLoad<Value>(
  fetchValue: () => Promise<Value>,
  subject: readonly unknown[],
  refreshOn: readonly unknown[] = [],
): Load<Value> {
  const asked = useMemo(() => Symbol(), subject);
  const [reloads, setReloads] = useState(0);
  const [answer, setAnswer] = useState<{ to: symbol; value?: Value | undefined; error?: unknown }>();

  useEffect(() => {
    let wanted = true;
    fetchValue().then(
      (value) => wanted && setAnswer({ to: asked, value }),
      (error: unknown) =>
        wanted &&
        setAnswer((last) => ({ to: asked, value: last?.to === asked ? last.value : undefined, error })),
    );
    return () => {
      wanted = false;
    };
  }, [asked, reloads, ...refreshOn]);

  const { value, error } = answer?.to === asked ? answer : {};
  return { value, error, reload: () => setReloads((count) => count + 1) };
}

interface Props<Value> {
  readonly load: Load<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

export function Loaded<Value>({ load: { value, error, reload }, children }: Props<Value>): VNode {
  return (
    <>
      {error !== undefined && (
        <ErrorMessage error={error}>
          <button class="compact" onClick={reload}>
            Try again
          </button>
        </ErrorMessage>
      )}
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
