import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { SignUp } from '../account/sign-up.tsx';
import type { Board, Game } from '../boards/board.ts';
import { AGAINST_A_BOT, SeatingFields, seatsFor } from '../lobby/seating.tsx';
import { useAction } from '../parts/action.ts';
import { Dialog } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { useSession } from '../shell/session.tsx';

interface Props {
  readonly game: Game;
  readonly board: Board;
  readonly at: number;
  readonly onClose: () => void;
}

export function ForkDialog({ game, board, at, onClose }: Props): VNode {
  const { api, player } = useSession();
  const { route } = useLocation();
  const [seating, setSeating] = useState(AGAINST_A_BOT);
  const { busy, error, submit } = useAction();
  const sides = game.seats.map(({ side }) => side);

  async function fork(): Promise<void> {
    const forked = await api.forkGame({ gameId: game.id, at, seats: await seatsFor(api, sides, seating) });
    route(`/games/${forked.id}`);
  }

  return (
    <Dialog title={`Play on from event ${at}`} onClose={onClose}>
      {player ? (
        <form class="stack" onSubmit={submit(fork)}>
          <p>A fork is a new, unrated game with a new deal. This one stays as it is.</p>
          <SeatingFields
            sideNames={sides.map((side) => board.sideName(game.scenario, side))}
            seating={seating}
            onChange={setSeating}
          />
          <ErrorMessage error={error} />
          <button class="primary" disabled={busy}>
            Start the fork
          </button>
        </form>
      ) : (
        <SignUp to="fork this game" />
      )}
      <button onClick={onClose}>Go back</button>
    </Dialog>
  );
}
