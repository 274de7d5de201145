import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Command, GameEvent, Turn } from '../boards/board.ts';
import { showTable } from '../boards/show-table.ts';
import { useAction } from '../parts/action.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Loaded, useLoadOnce } from '../parts/load.tsx';
import { useSession } from '../shell/session.tsx';
import type { GameHistory } from './live.ts';
import type { Reported } from './real-table/report.ts';
import { useReporting } from './real-table/reporting.tsx';

interface Move {
  readonly turn: Turn | null;
  /** A refusal, and whatever asks for real cards. */
  readonly feedback: VNode;
}

/**
 * The move of `side`, if that is given. `onPlayed` gets the events of each command. `news` must be seen, so it is
 * shown with the feedback, or inside the dialog for real cards while that covers the page.
 */
export function useTurn(
  history: GameHistory,
  side: string | undefined,
  onPlayed: (events: readonly GameEvent[]) => void,
  news: VNode,
): Move {
  const { api } = useSession();
  const { id: gameId, seq, chance } = history.game;
  const load = useLoadOnce(
    async () => (side === undefined ? null : api.options({ gameId, side })),
    [api, seq, side],
  );
  const { busy, error, run } = useAction();
  const [playedTo, setPlayedTo] = useState(0);
  const [triedAt, setTriedAt] = useState(0);

  async function play(command: Command, reported?: Reported): Promise<void> {
    if (side === undefined) return;
    const played = await api.play({ gameId, side, expectedSeq: seq, command, ...reported });
    setPlayedTo(played.seq);
    onPlayed(played.events);
    showTable();
  }

  const reporting = useReporting(history, side, play, news);

  function declare(command: Command): Promise<void> {
    setTriedAt(seq);
    return chance === 'reported' ? reporting.declare(command) : play(command);
  }

  const options = load.value?.seq === seq ? load.value : null;
  return {
    turn: options && {
      ...options,
      busy: busy || seq < playedTo,
      send: (command) => run(() => declare(command)),
      check: (command) => api.preview({ gameId, side: options.side, command }),
    },
    feedback: (
      <>
        {!options && load.error !== undefined && <Loaded load={load}>{() => null}</Loaded>}
        {triedAt === seq && <ErrorMessage error={error} />}
        {seq >= playedTo && reporting.controls}
      </>
    ),
  };
}
