import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Field } from './field.tsx';

/** Text to pass on, such as a link. */
export function Copyable({ label, text }: { label: string; text: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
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
    <Field label={label}>
      {(wiring) => (
        <div class="row">
          <input type="text" class="grow" {...wiring} ref={input} readOnly value={text} />
          <button type="button" onClick={copy} aria-live="polite">
            {copied === text ? 'Copied' : 'Copy'}
          </button>
        </div>
      )}
    </Field>
  );
}
