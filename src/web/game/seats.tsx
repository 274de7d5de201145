import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { SignUp } from '../account/sign-up.tsx';
import type { Board, Game } from '../boards/board.ts';
import { useAction } from '../parts/action.ts';
import { Copyable } from '../parts/copy.tsx';
import { Confirm } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { useSession } from '../shell/session.tsx';

/** Tells someone who has no seat so, since they may have come for one that has just gone. */
export function NoSeat({
  game: { status, seats, createdBy },
  seated,
}: {
  game: Game;
  seated: boolean;
}): VNode | null {
  const { player } = useSession();
  const wasOffered = useRef(seats.some((seat) => seat.status === 'open') && createdBy !== player?.id);
  if (seated || status !== 'active') return null;
  if (!wasOffered.current) return <p class="soft small">Every seat is taken, so you are watching.</p>;
  return (
    <p role="status">
      Someone else took the last seat first, so you are watching. <a href="/lobby">Find another game.</a>
    </p>
  );
}

/** What can be done about a game that has not started. */
export function OpenSeats({ game, board }: { game: Game; board: Board }): VNode {
  const { api, player } = useSession();
  const { busy, error, run } = useAction();
  const { id: gameId, seats, scenario } = game;
  const open = seats.filter(({ status }) => status === 'open');
  if (!player)
    return open.length > 0 ? (
      <SignUp to="take a seat" />
    ) : (
      <a href="/sign-in">Sign in, if you are invited.</a>
    );

  const mine = seats.filter((seat) => seat.player?.id === player.id);
  const creator = game.createdBy === player.id;
  return (
    <>
      {mine
        .filter(({ status }) => status === 'reserved')
        .map(({ side }) => (
          <div key={side} class="stack">
            <p>You are invited to play {board.sideName(scenario, side)}.</p>
            <button class="primary" disabled={busy} onClick={() => run(() => api.takeSeat({ gameId, side }))}>
              Accept
            </button>
            <Confirm
              label="Decline"
              warning="That cancels the game."
              onConfirm={() => api.declineSeat({ gameId, side })}
            />
          </div>
        ))}
      {mine.length === 0 &&
        open.map(({ side }) => (
          <button
            key={side}
            class="primary"
            disabled={busy}
            onClick={() => run(() => api.takeSeat({ gameId, side }))}
          >
            Play {board.sideName(scenario, side)}
          </button>
        ))}
      {(creator || mine.some(({ status }) => status === 'taken')) && (
        <>
          <p>Send this link to your opponent. The game starts when the last seat is taken.</p>
          <Copyable label="Invitation link" text={`${location.origin}/games/${gameId}`} />
        </>
      )}
      {creator &&
        game.chance === 'seeded' &&
        !game.rated &&
        open.map(({ side }) => (
          <button
            key={side}
            disabled={busy}
            onClick={() => run(() => api.takeSeat({ gameId, side, bot: 'tactician' }))}
          >
            Let a bot play {board.sideName(scenario, side)}
          </button>
        ))}
      <ErrorMessage error={error} />
      {creator && (
        <Confirm
          label="Cancel the game"
          warning="Nobody will be able to join it."
          onConfirm={() => api.cancelGame({ gameId })}
        />
      )}
    </>
  );
}
