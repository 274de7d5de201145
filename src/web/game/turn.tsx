import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Command, Game, GameEvent, Turn } from '../boards/board.ts';
import { showTable } from '../boards/show-table.ts';
import { useAction } from '../parts/action.ts';
import { useDraft } from '../parts/draft.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Loaded, useLoad } from '../parts/load.tsx';
import { useSession } from '../shell/session.tsx';
import { ChanceDialog, nextNeed, type Need, type Reported } from './real-table.tsx';

interface Move {
  readonly turn: Turn | null;
  /** A refusal, or the dialog that asks for real cards. */
  readonly feedback: VNode;
}

/** The move of `side`, if that is given. `onPlayed` gets the events of each command. */
export function useTurn(
  game: Game,
  side: string | undefined,
  onPlayed: (events: readonly GameEvent[]) => void,
): Move {
  const { api } = useSession();
  const { id: gameId, seq } = game;
  const load = useLoad(
    async () => (side === undefined ? null : api.options({ gameId, side })),
    [api, seq, side],
  );
  const { busy, error, run } = useAction();
  const [playedTo, setPlayedTo] = useState(0);
  const [triedAt, setTriedAt] = useState(0);
  const [asking, setAsking] = useDraft<{ command: Command; need: Need } | null>(seq, null);

  const options = load.value;
  if (!options || options.seq !== seq)
    return {
      turn: null,
      feedback: <>{load.error !== undefined && <Loaded load={load}>{() => null}</Loaded>}</>,
    };
  const mover = { gameId, side: options.side };

  async function play(command: Command, reported?: Reported): Promise<void> {
    const played = await api.play({ ...mover, expectedSeq: seq, command, ...reported });
    setPlayedTo(played.seq);
    setAsking(null);
    onPlayed(played.events);
    showTable();
  }

  function needAfter(command: Command, reported: Reported): Promise<Need | null> {
    return nextNeed(api.preview({ ...mover, command, ...reported }));
  }

  async function declare(command: Command): Promise<void> {
    setTriedAt(seq);
    const need = game.chance === 'reported' ? await needAfter(command, { cards: [], dice: [] }) : null;
    if (need) setAsking({ command, need });
    else await play(command);
  }

  return {
    turn: {
      ...options,
      busy: busy || seq < playedTo,
      send: (command) => run(() => declare(command)),
      check: (command) => api.preview({ ...mover, command }),
    },
    feedback: (
      <>
        {triedAt === seq && <ErrorMessage error={error} />}
        {asking && (
          <ChanceDialog
            first={asking.need}
            needAfter={(reported) => needAfter(asking.command, reported)}
            onSend={(reported) => play(asking.command, reported)}
            onClose={() => setAsking(null)}
          />
        )}
      </>
    ),
  };
}
