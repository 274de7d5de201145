import './figures.css';
import type { VNode } from 'preact';

/** A few numbers, large, each under its name. */
export function Figures({ of }: { of: readonly (readonly [name: string, value: string | number])[] }): VNode {
  return (
    <dl class="figures">
      {of.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
