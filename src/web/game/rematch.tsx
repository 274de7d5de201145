import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import type { Client } from '../../client/index.ts';
import type { Game } from '../boards/board.ts';
import { cancellationOf } from '../lobby/game-list.tsx';
import { useAction } from '../parts/action.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { useLoad } from '../parts/load.tsx';
import { useNotices } from '../shell/notices.tsx';
import { useSession } from '../shell/session.tsx';

/** An ended game's stream is closed, so it is read again to learn of its rematch. */
async function rematchOf(api: Client, id: string): Promise<Game | null> {
  const { rematch } = await api.game({ id });
  return rematch === null ? null : api.game({ id: rematch });
}

/** Links to an ended game's rematch, or lets one of its players ask for one. */
export function Rematch({ game, isPlayer }: { game: Game; isPlayer: boolean }): VNode {
  const { api, player } = useSession();
  const { route } = useLocation();
  const { busy, error, run } = useAction();
  const { heard } = useNotices();
  const { value: next } = useLoad(() => rematchOf(api, game.id), [api, game.id], [heard]);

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
