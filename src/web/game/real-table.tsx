import './real-table.css';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { UmpireError, type Problem } from '../../client/index.ts';
import { useAction } from '../parts/action.ts';
import { Card, cardName, Die, RANKS, SUITS } from '../parts/card.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { capitalised } from '../parts/words.ts';

export type Need = NonNullable<Problem['needs']> & { readonly purpose: string };

export interface Reported {
  readonly cards: string[];
  readonly dice: number[];
}

/** A card is text, and a die's face is a number. */
interface Entry {
  readonly need: Need;
  readonly answer: string | number;
}

/** What a preview asks for next, or null once it has all that it needs. */
export async function nextNeed(preview: Promise<unknown>): Promise<Need | null> {
  try {
    await preview;
    return null;
  } catch (error) {
    if (!(error instanceof UmpireError) || !error.problem.needs) throw error;
    return { ...error.problem.needs, purpose: (error.problem.purpose ?? '').replaceAll('-', ' ') };
  }
}

function reportOf(entries: readonly Entry[]): Reported {
  const answers = entries.map(({ answer }) => answer);
  return {
    cards: answers.filter((answer) => typeof answer === 'string'),
    dice: answers.filter((answer) => typeof answer === 'number'),
  };
}

function CardPad({ onPick }: { onPick: (card: string) => void }): VNode {
  const [rank, setRank] = useState<string>();
  function pick(card: string): void {
    setRank(undefined);
    onPick(card);
  }
  return (
    <>
      <div class="pad" role="group" aria-label="Its rank">
        {RANKS.toReversed().map((each) => (
          <button
            key={each}

            aria-pressed={each === rank}
            onClick={() => setRank(each)}
          >
            {each}
          </button>
        ))}
        {['XR', 'XB'].map((joker) => (
          <button key={joker} class={joker === 'XR' ? 'joker red' : 'joker'} onClick={() => pick(joker)}>
            {capitalised(cardName(joker))}
          </button>
        ))}
      </div>
      <div class="pad suits" role="group" aria-label="Its suit">
        {SUITS.map(({ letter, name, sign, red }) => (
          <button
            key={letter}
            class={red ? 'red' : undefined}
            aria-label={name}
            disabled={!rank}
            onClick={() => pick(`${rank}${letter}`)}
          >
            {sign}
          </button>
        ))}
      </div>
    </>
  );
}

function DiePad({ sides, onPick }: { sides: number; onPick: (face: number) => void }): VNode {
  return (
    <div class="pad faces" role="group" aria-label="Its face">
      {Array.from({ length: sides }, (_, index) => (
        <button key={index} onClick={() => onPick(index + 1)}>
          {index + 1}
        </button>
      ))}
    </div>
  );
}

function instruction(need: Need | null): string {
  if (!need) return 'Check these against the table, then send.';
  const what = need.kind === 'card' ? `Flip a card from the ${need.deck} deck` : `Roll a D${need.sides}`;
  return `${what}: ${need.purpose}.`;
}

interface Props {
  readonly first: Need;
  readonly needAfter: (reported: Reported) => Promise<Need | null>;
  readonly onSend: (reported: Reported) => Promise<void>;
  readonly onClose: () => void;
}

/** Asks for each card and die of one command as the service names it. Nothing is stored until it is sent. */
export function ChanceDialog({ first, needAfter, onSend, onClose }: Props): VNode {
  const [{ entries, need }, setProgress] = useState<{ entries: Entry[]; need: Need | null }>({
    entries: [],
    need: first,
  });
  const { busy, error, run, clear } = useAction();
  const prompt = useRef<HTMLParagraphElement>(null);
  useEffect(() => prompt.current?.focus(), [entries, error]);

  function answerWith(answer: Entry['answer']): void {
    if (!need) return;
    const more = [...entries, { need, answer }];
    run(async () => setProgress({ entries: more, need: await needAfter(reportOf(more)) }));
  }

  function undo(): void {
    clear();
    setProgress({ entries: entries.slice(0, -1), need: entries.at(-1)?.need ?? first });
  }

  return (
    <Dialog title="What came up?" onClose={onClose}>
      <ol class="plain reported" aria-label="Entered so far">
        {entries.map(({ need: asked, answer }, index) => (
          <li key={index}>
            {asked.kind === 'card' ? (
              <Card card={String(answer)} />
            ) : (
              <Die sides={asked.sides} face={Number(answer)} />
            )}
            <small>{asked.purpose}</small>
          </li>
        ))}
        {need && <li class="awaited" aria-hidden="true" />}
      </ol>
      <p ref={prompt} tabIndex={-1}>
        <b>{instruction(need)}</b>
      </p>
      {need && (
        <fieldset class="stack" disabled={busy}>
          {need.kind === 'card' ? (
            <CardPad onPick={answerWith} />
          ) : (
            <DiePad sides={need.sides} onPick={answerWith} />
          )}
        </fieldset>
      )}
      <ErrorMessage error={error} />
      {!need && (
        <button class="primary" disabled={busy} onClick={() => run(() => onSend(reportOf(entries)))}>
          Send
        </button>
      )}
      <div class="row apart">
        <button disabled={busy || entries.length === 0} onClick={undo}>
          Undo the last
        </button>
        <button onClick={onClose}>Cancel</button>
      </div>
    </Dialog>
  );
}
