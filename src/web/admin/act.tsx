import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../parts/action.ts';
import { Copyable } from '../parts/copy.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { TextField } from '../parts/field.tsx';

interface Props {
  readonly label: string;
  /** Whom or what it is done to. */
  readonly subject: string;
  readonly effect: string;
  /** The label of a name to ask for. */
  readonly asks?: string;
  /** It may give a link, which is then shown. */
  readonly run: (answers: { reason: string; name: string }) => Promise<object | string>;
}

function ActForm({ label, effect, asks, run, onClose }: Props & { onClose: () => void }): VNode {
  const [answers, setAnswers] = useState({ reason: '', name: '' });
  const [link, setLink] = useState<string>();
  const { busy, error, submit } = useAction();
  async function act(): Promise<void> {
    const outcome = await run({ ...answers, name: answers.name.trim() });
    if (typeof outcome === 'string') setLink(outcome);
    else onClose();
  }
  return (
    <form class="stack" onSubmit={submit(act)}>
      <p>{effect}</p>
      {link ? (
        <Copyable label="The link, shown only now" text={link} />
      ) : (
        <>
          {asks && (
            <TextField
              label={asks}
              required
              maxLength={100}
              value={answers.name}
              onChange={(name) => setAnswers({ ...answers, name })}
            />
          )}
          <TextField
            label="Reason, for the log"
            maxLength={500}
            value={answers.reason}
            onChange={(reason) => setAnswers({ ...answers, reason })}
          />
        </>
      )}
      <ErrorMessage error={error} />
      <div class="row apart">
        <button type="button" onClick={onClose}>
          {link ? 'Close' : 'Go back'}
        </button>
        {!link && (
          <button class="primary" disabled={busy}>
            {label}
          </button>
        )}
      </div>
    </form>
  );
}

/** A button for one of an operator's acts, which says what it does and asks why. */
export function Act(props: Props): VNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button class="compact" onClick={() => setOpen(true)}>
        {props.label}
      </button>
      {open && (
        <Dialog title={`${props.label}: ${props.subject}`} onClose={close}>
          <ActForm {...props} onClose={close} />
        </Dialog>
      )}
    </>
  );
}
