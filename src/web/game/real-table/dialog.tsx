import './real-table.css';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useAction } from '../../parts/action.ts';
import { Card, Die } from '../../parts/card.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { hasCode } from '../../parts/problem.ts';
import { Pad } from './pad.tsx';
import { checked, refilled, type Answer, type Need, type Preview, type Report } from './report.ts';

interface Props {
  readonly report: Report;
  readonly preview: Preview;
  readonly onChange: (report: Report) => void;
  readonly onSend: () => Promise<void>;
  readonly onClose: () => void;
  /** What the player must not miss while the dialog covers the page. */
  readonly news: VNode;
  /** Offered when a card is refused, since the real decks may not match the game's. */
  readonly decks: VNode;
  /** How many a deck has, if house rules say. */
  readonly jokers: number | undefined;
}

/** An entry that is being changed, or the place before it, where one was missed. */
interface Mending {
  readonly index: number;
  readonly inserting: boolean;
}

function Face({ to, value }: Answer): VNode {
  return to.kind === 'card' ? <Card card={String(value)} /> : <Die sides={to.sides} face={Number(value)} />;
}

function Entered({
  report: { entries, need },
  chosen,
  onChoose,
}: Pick<Props, 'report'> & { chosen: number | undefined; onChoose: (index: number) => void }): VNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [entries.length]);
  return (
    <ol
      ref={list}
      class={need || chosen !== undefined ? 'plain reported' : 'plain reported whole'}
      aria-label="Entered so far"
    >
      {entries.map((entry, index) => (
        <li key={index}>
          <button aria-pressed={index === chosen} onClick={() => onChoose(index)}>
            <Face {...entry} />
            <small>
              {entry.to.shuffle && 'shuffle, then '}
              {entry.to.purpose}
            </small>
          </button>
        </li>
      ))}
      {need && <li class="awaited" aria-hidden="true" />}
    </ol>
  );
}

function Spare({ spare, need }: Report): VNode | null {
  if (spare.length === 0) return null;
  return (
    <div class="spare small">
      {need ? 'Kept until they are called for:' : 'Not needed. Put any cards back on top of their deck:'}
      {spare.map((answer, index) => (
        <Face key={index} {...answer} />
      ))}
    </div>
  );
}

function Instruction({ need, mending }: { need: Need; mending: Mending | undefined }): VNode {
  const what = need.kind === 'card' ? `card from the ${need.deck} deck` : `D${need.sides}`;
  const verb = need.kind === 'card' ? 'Flip a' : 'Roll a';
  return (
    <>
      {need.shuffle?.map((deck) => (
        <strong key={deck}>Shuffle now: all the cards go back into the {deck} deck.</strong>
      ))}
      <b>
        {mending ? (mending.inserting ? 'Enter the missing' : 'Change this') : verb} {what}: {need.purpose}.
      </b>{' '}
      {need.occasion}
    </>
  );
}

function Checking({ endsGame }: Report): VNode {
  return (
    <>
      <b>Check these against the table, then send.</b> Choose any to change it.
      {endsGame && <strong>This ends the game, so it cannot be taken back.</strong>}
    </>
  );
}

function Entering({ report, preview, onChange, onSend, onClose, news, decks, jokers }: Props): VNode {
  const { entries, spare } = report;
  const [mending, setMending] = useState<Mending>();
  const { busy, error, run, clear } = useAction();
  const prompt = useRef<HTMLParagraphElement>(null);
  useEffect(() => prompt.current?.focus(), [entries, mending, error]);

  const place = mending?.index ?? entries.length;
  const need = entries[place]?.to ?? report.need;

  /** Puts `values` in the place that is being filled, and deals those that came after it again. */
  function enter(to: Need, ...values: Answer['value'][]): void {
    const kept = [...entries.slice(0, place), ...values.map((value) => ({ to, value }))];
    const later = [...entries.slice(mending?.inserting ? place : place + 1), ...spare];
    run(async () => {
      const outcome = await refilled(preview, await checked(preview, kept, later));
      setMending(undefined);
      onChange(outcome.report);
      if (outcome.refusal) throw outcome.refusal;
    });
  }

  function choose(index: number): void {
    clear();
    setMending(index === mending?.index ? undefined : { index, inserting: false });
  }

  const dropLast = async (): Promise<void> => onChange(await checked(preview, entries.slice(0, -1), spare));

  return (
    <Dialog title="What came up?" onClose={onClose}>
      {news}
      <fieldset class="stack" disabled={busy}>
        <Entered report={report} chosen={mending?.index} onChoose={choose} />
        <Spare {...report} />
        <p ref={prompt} tabIndex={-1} class={need ? 'instruction' : 'instruction checking'}>
          {need ? <Instruction need={need} mending={mending} /> : <Checking {...report} />}
        </p>
        {need && <Pad key={place} need={need} jokers={jokers} onPick={(value) => enter(need, value)} />}
        <ErrorMessage error={error} />
        {hasCode(error, 'card-not-in-deck') && decks}
        {!need && (
          <button class="primary send" onClick={() => run(onSend)}>
            Send
          </button>
        )}
        {mending && need ? (
          <div key="mending" class="row apart">
            <button class="compact" onClick={() => enter(need)}>
              Remove it
            </button>
            <button
              class="compact"
              aria-pressed={mending.inserting}
              onClick={() => setMending({ ...mending, inserting: !mending.inserting })}
            >
              Add one before it
            </button>
            <button class="compact" onClick={() => choose(place)}>
              Keep it
            </button>
          </div>
        ) : (
          <div key="entering" class="row apart">
            <button disabled={entries.length === 0} onClick={() => run(dropLast)}>
              Undo the last
            </button>
            <button onClick={onClose}>Cancel</button>
          </div>
        )}
      </fieldset>
    </Dialog>
  );
}

/** For a command that draws nothing, and is asked about only because it ends the game. */
function LastCommand({ onSend, onClose, news }: Props): VNode {
  const { busy, error, run } = useAction();
  return (
    <Dialog title="End the game?" onClose={onClose}>
      {news}
      <p>This ends the game, so it cannot be taken back.</p>
      <ErrorMessage error={error} />
      <div class="row apart">
        <button onClick={onClose}>Go back</button>
        <button class="primary" disabled={busy} onClick={() => run(onSend)}>
          End the game
        </button>
      </div>
    </Dialog>
  );
}

/** Asks for each card and die of one command as the service names it. Nothing is stored until it is sent. */
export function ChanceDialog(props: Props): VNode {
  const { report, onClose } = props;
  const [leaving, setLeaving] = useState(false);
  const stay = (): void => setLeaving(false);
  const isEmpty = report.entries.length + report.spare.length === 0;
  if (isEmpty && !report.need) return <LastCommand {...props} />;
  if (!leaving) return <Entering {...props} onClose={isEmpty ? onClose : () => setLeaving(true)} />;
  return (
    <Dialog title="Cancel this order?" onClose={stay}>
      <p>The cards and dice that you have entered will be lost.</p>
      <div class="row apart">
        <button onClick={stay}>Go back</button>
        <button class="danger" onClick={onClose}>
          Discard them
        </button>
      </div>
    </Dialog>
  );
}
