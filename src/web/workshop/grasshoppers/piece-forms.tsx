import type { VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { GRASSHOPPERS_LIMITS as LIMITS } from '../../../rulesets/workshop.ts';
import { SQUARES } from '../../boards/grasshoppers/grid.ts';
import { Checkbox, Select } from '../../parts/field.tsx';
import { faultsAt } from '../faults.ts';
import { NameField } from '../name-field.tsx';
import { NumberField } from '../number-field.tsx';
import { removed, unitNames, type Piece } from './edits.ts';
import { Entry, ProfileSelect, type Editing } from './entry.tsx';

type Unit = Schemas['GrasshoppersReserve'] & Partial<Schemas['GrasshoppersEnemyUnit']>;

const SQUARE_CHOICES = SQUARES.toSorted().map((square) => ({ value: square, label: square }));

function SquareSelect(props: { value: string; onChange: (square: string) => void }): VNode {
  return <Select label="Square" choices={SQUARE_CHOICES} {...props} />;
}

interface UnitProps extends Editing {
  readonly list: 'squad' | 'reserves' | 'enemy';
  readonly index: number;
}

export function UnitForm({ document, faults, change, list, index }: UnitProps): VNode | null {
  const units: readonly Unit[] = document[list] ?? [];
  const unit = units[index];
  if (!unit) return null;
  const pointer = `/${list}/${index}`;
  const set = (fields: Partial<Unit>, gesture?: string): void =>
    change({ ...document, [list]: units.with(index, { ...unit, ...fields }) }, gesture);
  return (
    <Entry
      name={unit.id}
      faults={faultsAt(faults, pointer)}
      onRemove={() => change(removed(document, list, index))}
    >
      <NameField
        value={unit.id}
        taken={unitNames(document)}
        onChange={(id) => set({ id }, `${pointer}/id`)}
      />
      <ProfileSelect scenario={document} value={unit.profile} onChange={(profile) => set({ profile })} />
      {unit.square && <SquareSelect value={unit.square} onChange={(square) => set({ square })} />}
      {list === 'enemy' && (
        <Checkbox label="Holds its square" value={unit.holds ?? false} onChange={(holds) => set({ holds })} />
      )}
    </Entry>
  );
}

function ObjectiveForm({ document, faults, change, index }: Editing & { index: number }): VNode | null {
  const { objectives = [] } = document;
  const objective = objectives[index];
  if (!objective) return null;
  const pointer = `/objectives/${index}`;
  const set = (fields: Partial<typeof objective>, gesture?: string): void =>
    change({ ...document, objectives: objectives.with(index, { ...objective, ...fields }) }, gesture);
  return (
    <Entry
      name={`The objective on ${objective.square}`}
      faults={faultsAt(faults, pointer)}
      onRemove={() => change(removed(document, 'objectives', index))}
    >
      <SquareSelect value={objective.square} onChange={(square) => set({ square })} />
      <NumberField
        label="Points"
        min={-LIMITS.points}
        max={LIMITS.points}
        value={objective.points}
        onChange={(points) => set({ points }, `${pointer}/points`)}
      />
    </Entry>
  );
}

export function PieceForm({ piece: { list, index }, ...editing }: Editing & { piece: Piece }): VNode {
  return list === 'objectives' ? (
    <ObjectiveForm {...editing} index={index} />
  ) : (
    <UnitForm {...editing} list={list} index={index} />
  );
}
