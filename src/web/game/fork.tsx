import './fork.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { SignUp } from '../account/sign-up.tsx';
import type { Board, Game } from '../boards/board.ts';
import { ChanceField } from '../lobby/chance.tsx';
import { AGAINST_A_BOT, SeatingFields, seatsFor, type Seating } from '../lobby/seating.tsx';
import { useAction } from '../parts/action.ts';
import { Dialog } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Loaded, useLoadOnce } from '../parts/load.tsx';
import { useSession } from '../shell/session.tsx';

interface Props {
  readonly game: Game;
  readonly board: Board;
  /** An event where the game waited for a move. */
  readonly at: number;
  readonly onClose: () => void;
}

/** The dialog covers the table, so it has its own picture. That is fetched, as a private game needs the token. */
function Position({ game: { id: gameId }, at }: Pick<Props, 'game' | 'at'>): VNode {
  const { api } = useSession();
  const load = useLoadOnce(() => api.board({ gameId, at }), [gameId, at]);
  return (
    <div class="fork-position">
      <Loaded load={load}>
        {(svg) => (
          <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={`The table after event ${at}`} />
        )}
      </Loaded>
    </div>
  );
}

export function ForkDialog({ game, board, at, onClose }: Props): VNode {
  const { api, player } = useSession();
  const { route } = useLocation();
  // A bot cannot flip real cards.
  const [seating, setSeating] = useState<Seating>(
    game.chance === 'seeded' ? AGAINST_A_BOT : { ...AGAINST_A_BOT, opponent: 'both' },
  );
  const [chance, setChance] = useState(game.chance);
  const { busy, error, submit } = useAction();
  const sides = game.seats.map(({ side }) => side);
  const hasBot = sides.length > 1 && seating.opponent === 'bot';

  async function fork(): Promise<void> {
    const seats = await seatsFor(api, sides, seating);
    const forked = await api.forkGame({ gameId: game.id, at, seats, chance: hasBot ? 'seeded' : chance });
    route(`/games/${forked.id}`);
  }

  return (
    <Dialog title={`Play on from event ${at}`} onClose={onClose}>
      <Position game={game} at={at} />
      {player ? (
        <form class="stack" onSubmit={submit(fork)}>
          <p>A fork is a new, unrated game from the last decision, shown above. This one stays as it is.</p>
          <SeatingFields
            sideNames={sides.map((side) => board.sideName(game.scenario, side))}
            seating={seating}
            onChange={setSeating}
          />
          {hasBot ? (
            <p class="soft">Against a bot, the umpire deals.</p>
          ) : (
            <ChanceField value={chance} onChange={setChance} />
          )}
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
