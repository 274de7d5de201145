import './copy.css';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Field } from './field.tsx';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const LOCAL_ONLY =
  'It opens only on this computer. For other devices, start the umpire with --host 0.0.0.0, and visit it by its address on the network.';

interface Props {
  readonly label: string;
  readonly text: string;
  /** It will be copied by hand, so it wraps, and is never cut off. */
  readonly toWriteDown?: boolean;
}

/** Text to pass on, such as a link. */
export function Copyable({ label, text, toWriteDown }: Props): VNode {
  const local = text.startsWith(location.origin) && LOOPBACK.test(location.hostname);
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    input.current?.select();
    // A page served over plain http has no clipboard. The text is left selected, to be copied by hand.
    navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => setCopied(undefined),
    );
  }

  return (
    <Field label={label} hint={local ? LOCAL_ONLY : undefined}>
      {(wiring) => (
        <div class="row">
          {toWriteDown ? (
            <textarea class="to-write-down" rows={2} {...wiring} ref={input} readOnly value={text} />
          ) : (
            <input type="text" class="grow" {...wiring} ref={input} readOnly value={text} />
          )}
          <button type="button" onClick={copy} aria-live="polite">
            {copied === text ? 'Copied' : 'Copy'}
          </button>
        </div>
      )}
    </Field>
  );
}
