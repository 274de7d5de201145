import type { VNode } from 'preact';
import type { GameEvent } from '../../boards/board.ts';
import { useAction } from '../../parts/action.ts';
import { Confirm } from '../../parts/dialog.tsx';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { useSavedDraft } from '../../parts/saved-draft.ts';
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

/** Takes the last command back, or asks to. */
export function TakeBack({ history, mine, onChanged }: Props): VNode | null {
  const { api } = useSession();
  const { id: gameId, seq: expectedSeq, undo, seats } = history.game;
  if (undo?.requestedBy !== null) return null;
  const consent = mine.length < seats.length ? ' Your opponent must agree.' : '';
  return (
    <div class="row">
      <Confirm
        key={undo.commandSeq}
        label="Take back"
        warning={`“${openingWords(history, undo.commandSeq)}” The table goes back to how it was before this, and its cards can then be mended.${consent}`}
        onConfirm={() => api.undo({ gameId, expectedSeq }).then(onChanged)}
      />
    </div>
  );
}

function Request({
  history,
  isMine,
  commandSeq,
  onChanged,
}: Props & { isMine: boolean; commandSeq: number }): VNode {
  const { api } = useSession();
  const { busy, error, run } = useAction();
  const request = { gameId: history.game.id, expectedSeq: history.game.seq };
  return (
    <div class="stack tight take-back news" role="status">
      <p>
        <b>{isMine ? 'You have asked' : 'Your opponent asks'} to take this back:</b>{' '}
        <q>{openingWords(history, commandSeq)}</q>
      </p>
      <div class="row">
        {!isMine && (
          <button
            class="primary"
            disabled={busy}
            onClick={() => run(() => api.undo(request).then(onChanged))}
          >
            Agree
          </button>
        )}
        <button disabled={busy} onClick={() => run(() => api.declineUndo(request).then(onChanged))}>
          {isMine ? 'Withdraw the request' : 'Decline'}
        </button>
        <small class="soft">The next command makes it lapse.</small>
      </div>
      <ErrorMessage error={error} />
    </div>
  );
}

/** For the player who asked, by the event with which their opponent ended the request. */
const ANSWERS: Partial<Record<GameEvent['type'], string>> = {
  'command-undone': 'Your opponent agreed, and the command is taken back.',
  'undo-declined': 'Your opponent declined your request to take back, so the command stands.',
  declared: 'Your request to take back has lapsed, because your opponent played on. You may ask again.',
};

/** For the player who was asked. */
const WITHDRAWALS: Partial<Record<GameEvent['type'], string>> = {
  'undo-declined': 'Your opponent withdrew their request to take back.',
  declared: 'Your opponent played on, so their request to take back has lapsed.',
};

/** How the opponent ended the latest request. It is no longer news once the viewer has made a command. */
function lastAnswer(
  events: readonly GameEvent[],
  mine: readonly string[],
): { seq: number; text: string } | undefined {
  const isMine = ({ data }: GameEvent): boolean => 'side' in data && mine.includes(data.side);
  const request = events.findLast(({ type }) => type === 'undo-requested');
  if (!request) return undefined;
  const since = events.slice(request.seq).filter(({ type }) => type in ANSWERS);
  const [answer] = since;
  if (!answer || since.some(isMine)) return undefined;
  const text = (isMine(request) ? ANSWERS : WITHDRAWALS)[answer.type];
  return text === undefined ? undefined : { seq: answer.seq, text };
}

/** A request to take back that is waiting for an answer, or else how the last one ended. */
export function TakeBackNews(props: Props): VNode | null {
  const { history, mine } = props;
  const { id, status, undo } = history.game;
  const answer = lastAnswer(history.events, mine);
  const [read, setRead] = useSavedDraft<true>(`take-back:${id}`, String(answer?.seq));
  if (status !== 'active' || mine.length === 0) return null;
  if (undo?.requestedBy)
    return <Request {...props} isMine={mine.includes(undo.requestedBy)} commandSeq={undo.commandSeq} />;
  if (!answer || read) return null;
  return (
    <div class="row take-back news" role="status">
      <p class="grow">{answer.text}</p>
      <button class="compact" onClick={() => setRead(true)}>
        OK
      </button>
    </div>
  );
}
