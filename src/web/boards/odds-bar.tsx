import type { VNode } from 'preact';

/** A picture of a chance that is also given in figures. */
export function OddsBar({ chance }: { chance: number }): VNode {
  return (
    <span class="odds">
      <span style={{ width: `${100 * chance}%` }} />
    </span>
  );
}
