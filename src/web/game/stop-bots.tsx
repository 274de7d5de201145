import type { VNode } from 'preact';
import type { Game } from '../boards/board.ts';
import { Confirm } from '../parts/dialog.tsx';
import { useSession } from '../shell/session.tsx';

/** Nobody can concede a game between bots, so whoever started it may stop it. */
export function StopBots({ game }: { game: Game }): VNode | null {
  const { api, player } = useSession();
  if (game.status !== 'active' || game.createdBy !== player?.id || game.seats.some(({ bot }) => !bot))
    return null;
  return (
    <Confirm
      label="Stop the game"
      warning="The bots stop playing, and the game ends with no result."
      onConfirm={() => api.cancelGame({ gameId: game.id })}
    />
  );
}
