import type { ComponentChildren, VNode } from 'preact';
import { Frame } from './frame.tsx';
import { VIEW_BOX } from './grid.ts';
import { Mat, Prizes } from './mat.tsx';
import { SQUAD, type Scenario } from './scene.ts';
import { Counter } from './units.tsx';

/** The table as a scenario lays it out, before any card is flipped. `children` lie over the mat. */
export function StartingMap({
  scenario,
  children,
}: {
  scenario: Scenario;
  children?: ComponentChildren;
}): VNode {
  const { squad, enemy = [], profiles } = scenario;
  const units = [
    ...squad.map((unit) => ({ ...unit, side: SQUAD }) as const),
    ...enemy.map((unit) => ({ ...unit, side: 'enemy' }) as const),
  ];
  return (
    <Frame>
      <Mat scenario={scenario} />
      {units.map((unit, index) => (
        <Counter
          key={index}
          unit={{ ...unit, men: profiles.find(({ id }) => id === unit.profile)?.men ?? 0 }}
          chosen={false}
        />
      ))}
      <svg class="overlay" viewBox={VIEW_BOX} aria-hidden="true">
        <Prizes scenario={scenario} />
      </svg>
      {children}
    </Frame>
  );
}
