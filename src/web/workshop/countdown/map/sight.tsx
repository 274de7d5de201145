import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { coverAt, fieldOf } from '../../../../rulesets/workshop.ts';
import type { Point, Scenario } from '../../../boards/countdown/scene.ts';

/** How many places are judged along the table's longer edge. */
const SAMPLES = 160;

const SHADES = {
  open: 'in the open',
  partial: 'partly hidden',
  heavy: 'in heavy cover',
  hidden: 'out of sight',
};

/** For each kind of cover, a path over the places where a man would have it. The game's own rule judges each place. */
function shadesFrom(
  { ruleset, name, turns, table, terrain = [] }: Scenario,
  from: Point,
): Map<string, string> {
  const field = fieldOf({ ruleset, name, turns, table, terrain, sides: [] });
  const cell = Math.max(table.width, table.depth) / SAMPLES;
  const paths = new Map<string, string>();
  for (let y = 0; y < table.depth; y += cell) {
    for (let x = 0; x < table.width; x += cell) {
      const shade = coverAt(field, from, { x: x + cell / 2, y: y + cell / 2 }, []) ?? 'hidden';
      if (shade !== 'open')
        paths.set(shade, `${paths.get(shade) ?? ''}M${x} ${-y}h${cell}v${-cell}h${-cell}Z`);
    }
  }
  return paths;
}

export function Sight({ document, from }: { document: Scenario; from: Point }): VNode {
  const shades = useMemo(() => shadesFrom(document, from), [document, from.x, from.y]);
  return (
    <>
      {[...shades].map(([shade, path]) => (
        <path key={shade} class={`shade shade-${shade}`} d={path} />
      ))}
    </>
  );
}

export function SightKey(): VNode {
  return (
    <ul class="plain stack tight">
      {Object.entries(SHADES).map(([shade, words]) => (
        <li key={shade} class="row">
          <svg class="swatch" viewBox="0 0 1 1" aria-hidden="true">
            <path class={`shade shade-${shade}`} d="M0 0h1v1H0Z" />
          </svg>
          A man there is {words}.
        </li>
      ))}
    </ul>
  );
}
