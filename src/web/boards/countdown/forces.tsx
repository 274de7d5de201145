import type { VNode } from 'preact';
import { SideMark } from '../../parts/side-mark.tsx';
import type { Scene } from './scene.ts';
import { conditionOf } from './soldiers.tsx';

/** Both sides' soldiers, for someone who has no order to give. */
export function Forces({ scenario, state }: Scene): VNode {
  return (
    <div class="stack forces" role="group" aria-label="The forces" tabIndex={0}>
      {scenario.sides.map((side, index) => (
        <div key={side.id}>
          <h3>
            <SideMark index={index} /> {side.name}
          </h3>
          <ul class="plain small">
            {state.soldiers
              .filter((soldier) => soldier.side === side.id)
              .map((soldier) => (
                <li key={soldier.id} class="row apart">
                  {soldier.alive ? <span>{soldier.name}</span> : <s class="soft">{soldier.name}</s>}
                  <span class="soft">
                    {soldier.alive ? `${conditionOf(soldier)}${soldier.activated ? ', acted' : ''}` : 'dead'}
                  </span>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
