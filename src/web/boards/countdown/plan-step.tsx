import type { VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { RANKS } from '../../parts/card.tsx';
import { Field, Select, type Choice } from '../../parts/field.tsx';
import { capitalised } from '../../parts/words.ts';
import { phaseName } from './phases.tsx';
import type { Scene, Soldier } from './scene.ts';

export type Step = Schemas['CountdownPlanStep'];
type Deed = Step['command']['type'];

const DEEDS: readonly Deed[] = ['shoot', 'run', 'charge', 'unjam', 'rally'];

/** What the fields of a step hold. */
export interface Picks {
  readonly phase: string;
  readonly soldier: string;
  readonly deed: Deed;
  readonly target: string;
  readonly x: string;
  readonly y: string;
}

type Choices = Record<'phase' | 'soldier' | 'target', Choice<string>[]>;

function choicesOf({ state }: Scene, side: string): Choices {
  const named = (wanted: (soldier: Soldier) => boolean): Choice<string>[] =>
    state.soldiers
      .filter((each) => each.alive && wanted(each))
      .map(({ id, name }) => ({ value: id, label: name }));
  const phases = RANKS.slice(RANKS.findIndex((rank) => rank === state.phase));
  return {
    phase: phases.map((value) => ({ value, label: capitalised(phaseName(value)) })),
    soldier: named((each) => each.side === side && !each.activated),
    target: named((each) => each.side !== side),
  };
}

/** Fills in what was not picked, or has since gone off offer. The soldier is the first who has none of `steps`. */
export function completed(scene: Scene, side: string, picked: Partial<Picks>, steps: readonly Step[]): Picks {
  const choices = choicesOf(scene, side);
  const offered = (field: keyof Choices, wanted: string | undefined): string =>
    (choices[field].find(({ value }) => value === wanted) ?? choices[field][0])?.value ?? '';
  const idle = choices.soldier.find(({ value }) => steps.every(({ command }) => command.soldier !== value));
  const { width, depth } = scene.scenario.table;
  return {
    deed: 'shoot',
    x: String(width / 2),
    y: String(depth / 2),
    ...picked,
    phase: offered('phase', picked.phase),
    soldier: offered('soldier', picked.soldier ?? idle?.value),
    target: offered('target', picked.target),
  };
}

/** Undefined when nobody is left to act. */
export function stepOf({ phase, soldier, deed: type, target, x, y }: Picks): Step | undefined {
  if (soldier === '') return undefined;
  if (type === 'run') return { phase, command: { type, soldier, to: { x: Number(x), y: Number(y) } } };
  return {
    phase,
    command: type === 'shoot' || type === 'charge' ? { type, soldier, target } : { type, soldier },
  };
}

interface Props {
  readonly scene: Scene;
  readonly side: string;
  readonly picks: Picks;
  readonly onPick: (change: Partial<Picks>) => void;
}

export function StepFields({ scene, side, picks, onPick }: Props): VNode {
  const choices = choicesOf(scene, side);
  const { width, depth } = scene.scenario.table;

  const select = (field: keyof Choices): VNode => (
    <Select
      label={capitalised(field)}
      choices={choices[field]}
      value={picks[field]}
      onChange={(value) => onPick({ [field]: value })}
    />
  );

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
          value={picks[axis]}
          onInput={(event) => onPick({ [axis]: event.currentTarget.value })}
        />
      )}
    </Field>
  );

  return (
    <>
      {select('phase')}
      {select('soldier')}
      <Select
        label="Action"
        choices={DEEDS.map((value) => ({ value, label: capitalised(value) }))}
        value={picks.deed}
        onChange={(deed) => onPick({ deed })}
      />
      {(picks.deed === 'shoot' || picks.deed === 'charge') && select('target')}
      {picks.deed === 'run' && coordinate('x', 'Inches across', width)}
      {picks.deed === 'run' && coordinate('y', 'Inches up', depth)}
    </>
  );
}
