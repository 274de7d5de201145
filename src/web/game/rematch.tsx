import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import type { Game } from '../boards/board.ts';
import { cancellationOf } from '../lobby/game-list.tsx';
import { useAction } from '../parts/action.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { useLoad } from '../parts/load.tsx';
import { useSession } from '../shell/session.tsx';

/** Links to an ended game's rematch, or lets one of its players ask for one. */
export function Rematch({ game, isPlayer }: { game: Game; isPlayer: boolean }): VNode {
  const { api, player } = useSession();
  const { route } = useLocation();
  const { busy, error, run } = useAction();
  const { value: next } = useLoad(
    async () => (game.rematch === null ? null : api.game({ id: game.rematch })),
    [api, game.id],
    [game.rematch],
  );

  if (next && next.status !== 'cancelled') {
    const invited = next.seats.some((seat) => seat.status === 'reserved' && seat.player?.id === player?.id);
    return (
      <a class={isPlayer ? 'button primary' : 'button'} href={`/games/${next.id}`}>
        {invited ? 'Your opponent offers a rematch' : 'Go to the rematch'}
      </a>
    );
  }
  if (!isPlayer) return <></>;
  const ask = async (): Promise<void> => route(`/games/${(await api.rematch({ gameId: game.id })).id}`);
  return (
    <>
      {next && <p class="soft">There was to be a rematch. {cancellationOf(next)}</p>}
      <ErrorMessage error={error} />
      <button class="primary" disabled={busy} onClick={() => run(ask)}>
        {game.seats.length > 1 ? 'Rematch, with sides swapped' : 'Play again'}
      </button>
    </>
  );
}
