import type { ComponentChildren, VNode } from 'preact';
import { SUITS } from '../../parts/card.tsx';
import { COLUMNS, ROWS } from './grid.ts';

/** Names the lanes, rows and columns round a mat. */
export function Frame({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="field-map">
      <div class="lanes">
        {SUITS.map(({ name, sign, red }) => (
          <span key={name} class={red ? 'red' : undefined}>
            <b aria-hidden="true">{sign}</b> {name}
          </span>
        ))}
      </div>
      <div class="ranks" aria-hidden="true">
        {ROWS.map((row) => (
          <span key={row}>{row}</span>
        ))}
      </div>
      <div class="mat">{children}</div>
      <div class="files" aria-hidden="true">
        {COLUMNS.map((column) => (
          <span key={column}>{column}</span>
        ))}
      </div>
    </div>
  );
}
