import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useNotices } from '../shell/notices.tsx';

/** A tab shows only the start of its title, so a game that waits elsewhere goes first. */
export function useTitle(title: string): void {
  const { waiting, pressing } = useNotices();
  const alert = pressing ? 'Your clock is running · ' : waiting > 0 ? `(${waiting}) ` : '';
  useEffect(() => {
    document.title = `${alert}${title} · Skirmish Umpire`;
  }, [alert, title]);
}

interface Props {
  readonly title: string;
  /** Buttons beside the heading. */
  readonly actions?: ComponentChildren;
  readonly narrow?: boolean;
  readonly children: ComponentChildren;
}

export function Page({ title, actions, narrow, children }: Props): VNode {
  useTitle(title);
  return (
    <div class={narrow ? 'page narrow' : 'page'}>
      <div class="page-head">
        <h1>{title}</h1>
        {actions && <div class="row no-print">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
