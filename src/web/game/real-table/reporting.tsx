import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Command } from '../../boards/board.ts';
import { useAction } from '../../parts/action.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { useSavedDraft } from '../../parts/saved-draft.ts';
import { useSession } from '../../shell/session.tsx';
import type { GameHistory } from '../live.ts';
import { ChanceDialog } from './dialog.tsx';
import { nextToRedo, type Made } from './redo.ts';
import {
  checked,
  refilled,
  reportedIn,
  type Answer,
  type Preview,
  type Report,
  type Reported,
} from './report.ts';
import { openingWords } from './take-back.tsx';

type Declare = (command: Command, answers?: readonly Answer[]) => Promise<void>;

function Redo({ history, made, declare }: { history: GameHistory; made: Made; declare: Declare }): VNode {
  const { busy, error, run } = useAction();
  return (
    <div class="stack tight take-back">
      <p>
        <b>Taken back:</b> “{openingWords(history, made.seq)}”
      </p>
      <button disabled={busy} onClick={() => run(() => declare(made.command, made.answers))}>
        {made.answers.length > 0 ? 'Mend what came up' : 'Make it again'}
      </button>
      <ErrorMessage error={error} />
    </div>
  );
}

interface Reporting {
  /** Makes a command, once its cards and dice have been entered. */
  readonly declare: Declare;
  /** The dialog that asks for them, and the offer to mend a command that was taken back. */
  readonly controls: VNode;
}

/** The move of `side` in a reported game. */
export function useReporting(
  history: GameHistory,
  side: string | undefined,
  play: (command: Command, reported: Reported) => Promise<void>,
): Reporting {
  const { api } = useSession();
  const { game, events } = history;
  // Not the latest `seq`: a request to take back is an event, but must not cost anyone the cards that they have entered.
  const askedAt = events.findLast(({ type }) => type === 'to-act')?.seq;
  const [draft, setDraft] = useSavedDraft<{ command: Command; report: Report }>(
    `cards:${game.id}`,
    `${askedAt} ${side}`,
  );
  const redo = useMemo(() => nextToRedo(events), [events]);
  if (side === undefined) return { declare: () => Promise.resolve(), controls: <></> };

  const previewOf =
    (command: Command): Preview =>
    (reported) =>
      api.preview({ gameId: game.id, side, command, ...reported });

  async function send(command: Command, { entries }: Report): Promise<void> {
    await play(command, reportedIn(entries));
    setDraft(undefined);
  }

  async function declare(command: Command, answers: readonly Answer[] = []): Promise<void> {
    const preview = previewOf(command);
    const start = await checked(preview, [], answers);
    if (start.need) setDraft({ command, report: (await refilled(preview, start)).report });
    else await send(command, start);
  }

  return {
    declare,
    controls: (
      <>
        {redo?.side === side && <Redo key={redo.seq} history={history} made={redo} declare={declare} />}
        {draft && (
          <ChanceDialog
            report={draft.report}
            preview={previewOf(draft.command)}
            onChange={(report) => setDraft({ ...draft, report })}
            onSend={() => send(draft.command, draft.report)}
            onClose={() => setDraft(undefined)}
          />
        )}
      </>
    ),
  };
}
