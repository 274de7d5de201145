import { useEffect, useRef, useState } from 'preact/hooks';
import { useSession } from './session.tsx';
import { socketFor } from './socket.ts';
import { useVisible } from './visible.ts';

const RETRY_DELAY = 3000;
const PROBE_TIMEOUT = 5000;

export interface Subscriber<Item> {
  /** A GraphQL subscription, with one field. */
  readonly query: string;
  /** Asked for at each connection, so that it can resume. */
  variables?(): Record<string, unknown>;
  onItem(item: Item): void;
  /** Items may have been missed, or undone by a restored backup, so load afresh. */
  onGap(): void;
}

function serviceAnswers(): Promise<boolean> {
  return fetch('/healthz', { signal: AbortSignal.timeout(PROBE_TIMEOUT) }).then(
    ({ status }) => status < 500,
    () => false,
  );
}

/**
 * Follows a stream while there is a `subject` and the window is in view, and gives false while the service is out of
 * reach. Each failure is a gap, so behind a proxy that passes no sockets the page still keeps up, by polling.
 */
export function useSubscription<Item>(subject: string | undefined, subscriber: Subscriber<Item>): boolean {
  const token = useSession().player?.token;
  const visible = useVisible();
  const [reachable, setReachable] = useState(true);
  const current = useRef(subscriber);
  current.current = subscriber;

  useEffect(() => {
    if (subject === undefined || !visible) return undefined;
    let left = false;
    let timer: number | undefined;
    let unsubscribe = subscribe();

    function subscribe(): () => void {
      const { query, variables } = current.current;
      return socketFor(token).subscribe<Record<string, Item>>(
        { query, variables: variables?.() },
        {
          next: ({ data }) => Object.values(data ?? {}).forEach((item) => current.current.onItem(item)),
          error: () => void recover(),
          // A stream ends when its competition is hidden or deleted.
          complete: () => void recover(),
        },
      );
    }

    async function recover(): Promise<void> {
      const answers = !left && (await serviceAnswers());
      if (left) return;
      setReachable(answers);
      if (answers) current.current.onGap();
      const again = answers ? () => (unsubscribe = subscribe()) : recover;
      // The jitter keeps every window from coming back at once.
      timer = window.setTimeout(again, RETRY_DELAY * (1 - Math.random() / 2));
    }

    return () => {
      left = true;
      clearTimeout(timer);
      unsubscribe();
      setReachable(true);
    };
  }, [subject, token, visible]);

  return reachable;
}
