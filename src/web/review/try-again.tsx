import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { SignUp } from '../account/sign-up.tsx';
import type { Game } from '../boards/board.ts';
import { useAction } from '../parts/action.ts';
import { Dialog } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { useSession } from '../shell/session.tsx';

/** Starts a try from before the command at `seq`. A stranger is first asked for a name. */
export function TryAgain({ game, seq, sideName }: { game: Game; seq: number; sideName: string }): VNode {
  const { api, player } = useSession();
  const { route } = useLocation();
  const { busy, error, run } = useAction();
  const [naming, setNaming] = useState(false);

  async function start(): Promise<void> {
    route(`/games/${(await api.forkGame({ gameId: game.id, at: seq, try: true })).id}`);
  }

  return (
    <div class="stack tight">
      <ErrorMessage error={error} />
      <button class="primary" disabled={busy} onClick={() => (player ? run(start) : setNaming(true))}>
        Try that again
      </button>
      <p class="soft small">
        You play {sideName} from here, with fresh cards
        {game.seats.length > 1 && ', against the strongest bot'}. It is private, and counts for nothing.
      </p>
      {naming && !player && (
        <Dialog title="Try that again" onClose={() => setNaming(false)}>
          <SignUp to="try this move again" />
          <button onClick={() => setNaming(false)}>Go back</button>
        </Dialog>
      )}
    </div>
  );
}
