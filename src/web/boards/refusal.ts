import { useEffect } from 'preact/hooks';
import { UmpireError } from '../../client/index.ts';
import { useDraft } from '../parts/draft.ts';
import type { Command, Turn } from './board.ts';

/** Long enough for a drag to come to rest. */
export const RESTING = 250;

/** Why the service would refuse a command, asked while the player is still preparing it. */
export function useRefusal(turn: Turn, command: Command | undefined): UmpireError | undefined {
  const shape = JSON.stringify(command);
  const [refusal, setRefusal] = useDraft<UmpireError | undefined>(shape, undefined);
  useEffect(() => {
    if (!command || turn.busy) return undefined;
    let wanted = true;
    // Other errors are ignored here. They are shown if the command is sent and fails.
    const keep = (error: unknown): void => {
      if (wanted && error instanceof UmpireError && error.problem.rule) setRefusal(error);
    };
    const timer = setTimeout(() => turn.check(command).catch(keep), RESTING);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [shape, turn.busy]);
  return refusal;
}
