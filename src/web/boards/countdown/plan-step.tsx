import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../../client/index.ts';
import { RANKS } from '../../parts/card.tsx';
import { Field, Select, type Choice } from '../../parts/field.tsx';
import { capitalised } from '../../parts/words.ts';
import { pointText } from './measure.ts';
import { phaseName } from './phases.tsx';
import { soldierNamed, type Point, type Scene, type Soldier } from './scene.ts';

export type Step = Schemas['CountdownPlanStep'];
type Deed = Step['command']['type'];

const DEEDS: readonly Deed[] = ['shoot', 'run', 'charge', 'unjam', 'rally'];

export function stepText({ state }: Scene, { phase, command }: Step): string {
  const name = (id: string): string => soldierNamed(state, id)?.label ?? id;
  const object =
    'target' in command ? ` ${name(command.target)}` : 'to' in command ? ` to ${pointText(command.to)}` : '';
  return `${capitalised(phaseName(phase))}: ${name(command.soldier)} to ${command.type}${object}`;
}

function choicesOf(soldiers: readonly Soldier[]): Choice<string>[] {
  return soldiers.map(({ id, name }) => ({ value: id, label: name }));
}

/** What was picked, or the first choice once that is no longer on offer. */
function usePick<Value extends string>(
  choices: readonly Choice<Value>[],
  fallback: Value,
): { choices: typeof choices; value: Value; onChange: (value: Value) => void } {
  const [picked, onChange] = useState<Value>();
  const value = (choices.find((choice) => choice.value === picked) ?? choices[0])?.value ?? fallback;
  return { choices, value, onChange };
}

export function StepForm({
  scenario,
  state,
  side,
  onAdd,
}: Scene & { side: string; onAdd: (step: Step) => void }): VNode {
  const living = state.soldiers.filter(({ alive }) => alive);
  const phases = RANKS.slice(RANKS.findIndex((rank) => rank === state.phase));
  const phase = usePick<string>(
    phases.map((value) => ({ value, label: capitalised(phaseName(value)) })),
    state.phase,
  );
  const soldier = usePick(choicesOf(living.filter((each) => each.side === side && !each.activated)), '');
  const target = usePick(choicesOf(living.filter((each) => each.side !== side)), '');
  const deed = usePick(
    DEEDS.map((value) => ({ value, label: capitalised(value) })),
    'shoot',
  );
  const { width, depth } = scenario.table;
  const [to, setTo] = useState({ x: String(width / 2), y: String(depth / 2) });

  function commandOf(type: Deed): Step['command'] {
    const point: Point = { x: Number(to.x), y: Number(to.y) };
    if (type === 'run') return { type, soldier: soldier.value, to: point };
    return type === 'shoot' || type === 'charge'
      ? { type, soldier: soldier.value, target: target.value }
      : { type, soldier: soldier.value };
  }

  function add(event: Event): void {
    event.preventDefault();
    onAdd({ phase: phase.value, command: commandOf(deed.value) });
  }

  const coordinate = (axis: 'x' | 'y', label: string, max: number): VNode => (
    <Field label={label}>
      {(wiring) => (
        <input
          {...wiring}
          type="number"
          required
          min={0}
          max={max}
          step="any"
          value={to[axis]}
          onInput={(event) => setTo({ ...to, [axis]: event.currentTarget.value })}
        />
      )}
    </Field>
  );

  return (
    <form class="plan-step" onSubmit={add}>
      <Select label="Phase" {...phase} />
      <Select label="Soldier" {...soldier} />
      <Select label="Action" {...deed} />
      {'target' in commandOf(deed.value) && <Select label="Target" {...target} />}
      {deed.value === 'run' && coordinate('x', 'Inches across', width)}
      {deed.value === 'run' && coordinate('y', 'Inches up', depth)}
      <button disabled={soldier.choices.length === 0}>Add the step</button>
    </form>
  );
}
