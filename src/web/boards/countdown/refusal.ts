import { useEffect } from 'preact/hooks';
import { useDraft } from '../../parts/draft.ts';
import type { Command, Turn } from '../board.ts';

/** Long enough for a drag to come to rest. */
const RESTING = 250;

/** Why the service would refuse a command, asked while it is still being shaped. */
export function useRefusal(turn: Turn, command: Command | undefined): unknown {
  const shape = JSON.stringify(command);
  const [refusal, setRefusal] = useDraft<unknown>(shape, undefined);
  useEffect(() => {
    if (!command || turn.busy) return undefined;
    let wanted = true;
    const timer = setTimeout(
      () => turn.check(command).catch((error: unknown) => wanted && setRefusal(error)),
      RESTING,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [shape, turn.busy]);
  return refusal;
}
