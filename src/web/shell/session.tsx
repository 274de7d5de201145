import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useEffect, useMemo, useState } from 'preact/hooks';
import { createClient, type Client, type Schemas } from '../../client/index.ts';
import { useLoad } from '../parts/load.tsx';
import { hasCode } from '../parts/problem.ts';
import { usePushEndsWith } from '../push/subscription.ts';
import { refreshOtherWindows, refreshPage } from './refresh.ts';
import { noteServerTime } from './server-time.ts';
import { storage } from './storage.ts';

export type Player = Schemas['NewPlayer'] & {
  /** They signed in with their recovery code, and have yet to make another. */
  readonly spentRecoveryCode?: boolean;
};

interface Session {
  readonly player: Player | null;
  /** The API client, with the signed-in player's token if there is one. It is a new object whenever that changes. */
  readonly api: Client;
  /** Whether this browser's token has the `admin` scope. */
  readonly operator: boolean;
  readonly suspended: boolean;
  /** When this browser's token expires, if it does. */
  readonly endsAt: string | null;
  /** Null forgets the player. */
  readonly become: (player: Player | null) => void;
}

const KEY = 'umpire:player';

function storedPlayer(): Player | null {
  try {
    const { id, name, token, spentRecoveryCode } = JSON.parse(storage.getItem(KEY) ?? '{}') as Record<
      string,
      unknown
    >;
    const whole = typeof id === 'string' && typeof name === 'string' && typeof token === 'string';
    return whole ? { id, name, token, spentRecoveryCode: spentRecoveryCode === true } : null;
  } catch {
    return null;
  }
}

/** A suspension can end, and the token then works again, so it is kept. */
function isSuspension(response: Response): Promise<boolean> {
  return response
    .clone()
    .json()
    .then(
      ({ code }: { code?: string }) => code === 'suspended',
      () => false,
    );
}

/** Whatever a write did, or was refused for, may be on screen. Only a write has an idempotency key. */
function refreshAfter(url: string, headers: Headers): void {
  if (!headers.has('idempotency-key')) return;
  refreshOtherWindows();
  // A game's page takes a move's events from the reply, and moves are too frequent to read everything for each.
  if (!url.endsWith('/commands')) refreshPage();
}

export function clientFor(
  token: string | undefined,
  { onRevoked, retries = 3 }: { onRevoked?: () => void; retries?: number } = {},
): Client {
  return createClient({
    url: location.origin,
    token,
    receipts: storage,
    // The game's page says so itself.
    onBrokenReceipt: () => undefined,
    retries,
    async fetch(url, init) {
      const response = await fetch(url, init);
      noteServerTime(response);
      refreshAfter(response.url, new Headers(init?.headers));
      if (response.status === 401 && !(await isSuspension(response))) onRevoked?.();
      return response;
    },
  });
}

const SessionContext = createContext<Session | null>(null);

export function SessionProvider({ children }: { children: ComponentChildren }): VNode {
  const [player, setPlayer] = useState(storedPlayer);

  useEffect(() => {
    const followOtherTab = ({ key }: StorageEvent): void => {
      if (key === KEY || key === null) setPlayer(storedPlayer());
    };
    addEventListener('storage', followOtherTab);
    return () => removeEventListener('storage', followOtherTab);
  }, []);

  const token = player?.token;
  usePushEndsWith(token);

  function become(next: Player | null): void {
    if (next) storage.setItem(KEY, JSON.stringify(next));
    else storage.removeItem(KEY);
    setPlayer(next);
  }

  const api = useMemo(
    () => clientFor(token, { onRevoked: () => token && storedPlayer()?.token === token && become(null) }),
    [token],
  );

  const { value: me, error } = useLoad(async () => (token === undefined ? null : api.me()), [api]);

  // The name may have been changed elsewhere.
  useEffect(() => {
    const stored = storedPlayer();
    if (me && stored?.id === me.id && stored.name !== me.name) become({ ...stored, name: me.name });
  }, [me]);

  const operator = me?.scopes.includes('admin') ?? false;
  const suspended = hasCode(error, 'suspended');
  const endsAt = me?.tokenExpiresAt ?? null;
  const session = useMemo(
    () => ({ player, api, operator, suspended, endsAt, become }),
    [player, operator, suspended, endsAt],
  );

  return <SessionContext.Provider value={session}>{children}</SessionContext.Provider>;
}

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('There is no SessionProvider above this component.');
  return session;
}
