import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { useChange } from './current.ts';

interface FormProps {
  readonly title: string;
  /** The label of the button that sends it. */
  readonly verb: string;
  /** The dialog closes once this succeeds, unless it returns false. */
  readonly onSubmit: () => Promise<unknown>;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
  /** Other things to do, below the form. */
  readonly more?: ComponentChildren;
}

export function FormDialog({ title, verb, onSubmit, onClose, children, more }: FormProps): VNode {
  const { busy, error, submit } = useChange();
  async function send(): Promise<void> {
    if ((await onSubmit()) !== false) onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit(send)}>
        {children}
        <ErrorMessage error={error} />
        <div class="row apart">
          <button type="button" onClick={onClose}>
            Close
          </button>
          <button class="primary" disabled={busy}>
            {verb}
          </button>
        </div>
      </form>
      {more}
    </Dialog>
  );
}

interface OpenerProps {
  readonly label: ComponentChildren;
  readonly look?: string | undefined;
  readonly children: (close: () => void) => VNode;
}

/** A button that opens a dialog, which starts afresh each time. */
export function Opener({ label, look, children }: OpenerProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && children(() => setOpen(false))}
    </>
  );
}
