import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useEffect, useMemo, useState } from 'preact/hooks';
import { createClient, type Client, type Schemas } from '../../client/index.ts';
import { noteServerTime } from './server-time.ts';
import { storage } from './storage.ts';

export type Player = Schemas['NewPlayer'];

interface Session {
  readonly player: Player | null;
  /** The API client, with the signed-in player's token if there is one. It is a new object whenever the player changes. */
  readonly api: Client;
  /** Null signs out. */
  readonly become: (player: Player | null) => void;
}

const KEY = 'umpire:player';

function storedPlayer(): Player | null {
  try {
    const { id, name, token } = JSON.parse(storage.getItem(KEY) ?? '{}') as Record<string, unknown>;
    const whole = typeof id === 'string' && typeof name === 'string' && typeof token === 'string';
    return whole ? { id, name, token } : null;
  } catch {
    return null;
  }
}

export function clientFor(token: string | undefined, onRevoked?: () => void): Client {
  return createClient({
    url: location.origin,
    token,
    receipts: storage,
    retries: 3,
    async fetch(url, init) {
      const response = await fetch(url, init);
      noteServerTime(response);
      if (response.status === 401) onRevoked?.();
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

  const session = useMemo(() => {
    function become(next: Player | null): void {
      if (next) storage.setItem(KEY, JSON.stringify(next));
      else storage.removeItem(KEY);
      setPlayer(next);
    }
    function forgetRevoked(): void {
      if (player && storedPlayer()?.token === player.token) become(null);
    }
    return { player, api: clientFor(player?.token, forgetRevoked), become };
  }, [player]);

  return <SessionContext.Provider value={session}>{children}</SessionContext.Provider>;
}

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('There is no SessionProvider above this component.');
  return session;
}
