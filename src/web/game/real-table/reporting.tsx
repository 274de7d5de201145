import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Command } from '../../boards/board.ts';
import { useAction } from '../../parts/action.ts';
import { cardName } from '../../parts/card.tsx';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { useSavedDraft } from '../../parts/saved-draft.ts';
import { useSession } from '../../shell/session.tsx';
import type { GameHistory } from '../live.ts';
import { ChanceDialog } from './dialog.tsx';
import { Decks } from './decks.tsx';
import { nextToRedo } from './redo.ts';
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

interface RedoProps {
  readonly history: GameHistory;
  readonly side: string;
  readonly declare: Declare;
}

/** Offers the next of the commands that were taken back. */
function Redo({ history, side, declare }: RedoProps): VNode | null {
  const { game, events } = history;
  const { busy, error, run, clear } = useAction();
  const [leftOut, setLeftOut] = useSavedDraft<number[]>(`left-out:${game.id}`, '');
  const made = useMemo(() => nextToRedo(events, side, leftOut ?? []), [events, side, leftOut]);
  useEffect(clear, [made?.seq]);
  if (!made) return null;
  return (
    <div class="stack tight take-back">
      <p>
        <b>Taken back:</b> “{openingWords(history, made.seq)}”
        {made.spends && ` You mended that card, so this now spends the ${cardName(made.spends)}.`}
      </p>
      <div class="row">
        <button class="grow" disabled={busy} onClick={() => run(() => declare(made.command, made.answers))}>
          {made.answers.length > 0 ? 'Mend what came up' : 'Make it again'}
        </button>
        <button disabled={busy} onClick={() => setLeftOut([...(leftOut ?? []), made.seq])}>
          Leave it out
        </button>
      </div>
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

/** The move of `side` in a reported game. `news` is among the controls, and inside the dialog while that is open. */
export function useReporting(
  history: GameHistory,
  side: string | undefined,
  play: (command: Command, reported: Reported) => Promise<void>,
  news: VNode,
): Reporting {
  const { api } = useSession();
  const { game, events } = history;
  // Not the latest `seq`: a request to take back is an event, but must not cost anyone the cards that they have entered.
  const askedAt = events.findLast(({ type }) => type === 'to-act')?.seq;
  const [draft, setDraft] = useSavedDraft<{ command: Command; report: Report }>(
    `cards:${game.id}`,
    `${askedAt} ${side}`,
  );
  if (side === undefined) return { declare: () => Promise.resolve(), controls: news };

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
    // A command that ends the game cannot be taken back, so it is confirmed even if it draws nothing.
    if (start.need || start.endsGame) setDraft({ command, report: (await refilled(preview, start)).report });
    else await send(command, start);
  }

  return {
    declare,
    controls: (
      <>
        {!draft && news}
        <Redo history={history} side={side} declare={declare} />
        {draft && (
          <ChanceDialog
            report={draft.report}
            preview={previewOf(draft.command)}
            onChange={(report) => setDraft({ ...draft, report })}
            onSend={() => send(draft.command, draft.report)}
            onClose={() => setDraft(undefined)}
            news={news}
            jokers={game.scenario.houseRules?.jokers}
            decks={<Decks history={history} />}
          />
        )}
      </>
    ),
  };
}
