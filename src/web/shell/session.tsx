import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useEffect, useMemo, useState } from 'preact/hooks';
import { createClient, type Client, type Schemas } from '../../client/index.ts';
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

  const [known, setKnown] = useState<Pick<Session, 'operator' | 'endsAt'> & { token: string }>();
  const token = player?.token;

  function become(next: Player | null): void {
    if (next) storage.setItem(KEY, JSON.stringify(next));
    else storage.removeItem(KEY);
    setPlayer(next);
  }

  const api = useMemo(
    () => clientFor(token, { onRevoked: () => token && storedPlayer()?.token === token && become(null) }),
    [token],
  );

  // The name may have been changed elsewhere.
  useEffect(() => {
    if (token === undefined) return;
    api.me().then(
      ({ name, scopes, tokenExpiresAt }) => {
        setKnown({ token, operator: scopes.includes('admin'), endsAt: tokenExpiresAt });
        const stored = storedPlayer();
        if (stored?.token === token && stored.name !== name) become({ ...stored, name });
      },
      () => undefined,
    );
  }, [api]);

  const { operator = false, endsAt = null } = known && known.token === token ? known : {};
  const session = useMemo(() => ({ player, api, operator, endsAt, become }), [player, operator, endsAt]);

  return <SessionContext.Provider value={session}>{children}</SessionContext.Provider>;
}

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('There is no SessionProvider above this component.');
  return session;
}
