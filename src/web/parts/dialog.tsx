import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useAction } from './action.ts';
import { ErrorMessage } from './error-message.tsx';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than only removing it, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={onClose}>
      <div class="stack">
        <h2 id={id}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  readonly label: string;
  /** What cannot be undone. */
  readonly warning: string;
  readonly onConfirm: () => Promise<unknown>;
}

/** Asks whether to go ahead, and closes once that is done. */
export function ConfirmDialog({
  label,
  warning,
  onConfirm,
  onClose,
}: ConfirmProps & { onClose: () => void }): VNode {
  const { busy, error, run } = useAction();
  return (
    <Dialog title={`${label}?`} onClose={onClose}>
      <p>{warning}</p>
      <ErrorMessage error={error} />
      <div class="row apart">
        <button type="button" onClick={onClose}>
          Go back
        </button>
        <button
          type="button"
          class="danger"
          disabled={busy}
          onClick={() => run(() => onConfirm().then(onClose))}
        >
          {label}
        </button>
      </div>
    </Dialog>
  );
}

/** A button that asks for confirmation. */
export function Confirm(props: ConfirmProps): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="compact danger" onClick={() => setAsking(true)}>
        {props.label}
      </button>
      {asking && <ConfirmDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
