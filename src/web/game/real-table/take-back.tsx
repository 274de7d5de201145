import type { VNode } from 'preact';
import { useAction } from '../../parts/action.ts';
import { Confirm } from '../../parts/dialog.tsx';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { useSession } from '../../shell/session.tsx';
import type { GameHistory } from '../live.ts';

/** The first passage of commentary on the command that starts at `seq`. */
export function openingWords({ remarks }: GameHistory, seq: number): string {
  const next = remarks.findIndex((remark) => remark.seq > seq && remark.startsPassage);
  return remarks
    .slice(seq - 1, next < 0 ? undefined : next)
    .flatMap(({ routine, text }) => (routine ? [] : text))
    .join(' ');
}

interface Props {
  readonly history: GameHistory;
  /** The viewer's sides. */
  readonly mine: readonly string[];
  readonly onChanged: () => void;
}

/** Takes the last command back, asks to, or answers the opponent who has asked. */
export function TakeBack({ history, mine, onChanged }: Props): VNode | null {
  const { api } = useSession();
  const { busy, error, run } = useAction();
  const { id: gameId, seq: expectedSeq, undo, seats } = history.game;
  if (!undo || mine.length === 0) return null;

  const words = `“${openingWords(history, undo.commandSeq)}”`;
  const agree = (): Promise<void> => api.undo({ gameId, expectedSeq }).then(onChanged);
  const decline = (): Promise<void> => api.declineUndo({ gameId, expectedSeq }).then(onChanged);
  if (undo.requestedBy === null) {
    const consent = mine.length < seats.length ? ' Your opponent must agree.' : '';
    return (
      <div class="row">
        <Confirm
          key={undo.commandSeq}
          label="Take back"
          warning={`${words} The table goes back to how it was before this, and its cards can then be mended.${consent}`}
          onConfirm={agree}
        />
      </div>
    );
  }

  const isMine = mine.includes(undo.requestedBy);
  return (
    <div class="stack tight take-back" role="status">
      <p>
        <b>{isMine ? 'You have asked' : 'Your opponent asks'} to take this back:</b> {words}
      </p>
      <div class="row">
        {!isMine && (
          <button class="primary" disabled={busy} onClick={() => run(agree)}>
            Agree
          </button>
        )}
        <button disabled={busy} onClick={() => run(decline)}>
          {isMine ? 'Withdraw the request' : 'Decline'}
        </button>
      </div>
      <ErrorMessage error={error} />
    </div>
  );
}
