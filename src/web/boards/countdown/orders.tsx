import type { VNode } from 'preact';
import { Select } from '../../parts/field.tsx';
import { capitalised, percent } from '../../parts/words.ts';
import { showTable } from '../show-table.ts';
import { phaseName, waitsOf } from './phases.tsx';
import { Deployment, Placement } from './placing.tsx';
import { attacksOf, formsOf, soldierNamed, type OrdersProps } from './scene.ts';
import { SoldierOrders } from './soldier-orders.tsx';
import { conditionOf, initialsOf } from './soldiers.tsx';

function Pass({ turn, draft: { until }, amend }: OrdersProps): VNode {
  const choices = [
    { value: '', label: 'Just this once' },
    ...waitsOf(turn).map((value) => ({ value, label: `Until ${phaseName(value)}` })),
  ];
  return (
    <div class="pass">
      <Select
        label="Wait for an easier phase"
        choices={choices}
        value={until ?? ''}
        onChange={(phase) => amend({ until: phase || undefined })}
      />
      <button
        class={until && 'primary'}
        disabled={turn.busy}
        onClick={() => turn.send({ type: 'pass', ...(until && { until }) })}
      >
        Pass
      </button>
    </div>
  );
}

function Roster(props: OrdersProps): VNode {
  const { state, turn, amend } = props;
  const ready = formsOf(turn, 'run').flatMap(({ soldier }) => soldierNamed(state, soldier) ?? []);

  function choose(id: string): void {
    amend({ chosen: id });
    showTable();
  }

  return (
    <>
      <Pass {...props} />
      <p>
        <b>{capitalised(phaseName(state.phase))}.</b> Pass, or choose a soldier to act now. Beside each is his
        best chance of a kill.
      </p>
      <div class="stack tight roster" role="group" aria-label="Ready to act">
        {ready.map((soldier) => {
          const [best] = attacksOf(turn, 'shoot', soldier.id);
          return (
            <button key={soldier.id} class="choice" onClick={() => choose(soldier.id)}>
              <span>
                <span class="initials" aria-hidden="true">
                  {initialsOf(soldier)}
                </span>{' '}
                {soldier.name} <small>{conditionOf(soldier)}</small>
              </span>
              <span>{best ? percent(best.odds.kill) : <small>no shot</small>}</span>
            </button>
          );
        })}
      </div>
    </>
  );
}

export function Orders(props: OrdersProps): VNode {
  const { state, turn, draft } = props;
  const [placing] = formsOf(turn, 'place');
  const running = formsOf(turn, 'run').find(({ soldier }) => soldier === draft.chosen);
  const soldier = soldierNamed(state, draft.chosen);
  if (formsOf(turn, 'deploy').length > 0) return <Deployment {...props} />;
  if (placing) return <Placement {...props} form={placing} />;
  return running && soldier ? (
    <SoldierOrders {...props} soldier={soldier} form={running} />
  ) : (
    <Roster {...props} />
  );
}
