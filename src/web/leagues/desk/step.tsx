import type { ComponentChildren, VNode } from 'preact';
import { ErrorMessage } from '../../parts/error-message.tsx';

interface Props {
  readonly title: string;
  readonly text: string;
  readonly error?: unknown;
  /** Its buttons, the likeliest first. */
  readonly children: ComponentChildren;
}

export function Step({ title, text, error, children }: Props): VNode {
  return (
    <section class="panel next-step no-print">
      <div class="stack tight" aria-live="polite">
        <p class="eyebrow">Next</p>
        <h2>{title}</h2>
        <p class="soft">{text}</p>
      </div>
      <div class="row">{children}</div>
      <ErrorMessage error={error} />
    </section>
  );
}
