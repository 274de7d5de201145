import type { VNode } from 'preact';
import { Checkbox, Radios, Select } from '../../../parts/field.tsx';
import { NumberField } from '../../number-field.tsx';
import { finishOutline } from '../actions.ts';
import type { Squad } from '../layout/adding.ts';
import { SightKey } from '../map/sight.tsx';
import type { Drawing } from '../tools.ts';
import { KINDS, sidesIn, weaponsIn } from './choices.ts';
import { SelectionForm } from './selection.tsx';
import { TableForm } from './table.tsx';

function SquadForm({ drawing: { document, setTool }, squad }: { drawing: Drawing; squad: Squad }): VNode {
  const set = (change: Partial<Squad>): void => setTool({ type: 'squad', squad: { ...squad, ...change } });
  return (
    <>
      <Radios
        label="The squad’s side"
        choices={[{ value: '', label: 'Whichever zone is nearer' }, ...sidesIn(document)]}
        value={String(squad.side ?? '')}
        onChange={(side) => set({ side: side === '' ? undefined : Number(side) })}
      />
      <div class="pair">
        <NumberField label="Men" min={1} max={20} value={squad.men} onChange={(men) => set({ men })} />
        <Select
          label="Weapon"
          choices={weaponsIn(document)}
          value={squad.weapon}
          onChange={(weapon) => set({ weapon })}
        />
      </div>
      <Checkbox
        label="One is a leader"
        hint="He has a sub-machine gun, and leeway 1."
        value={squad.leader}
        onChange={(leader) => set({ leader })}
      />
      <Checkbox label="One has a machine gun" value={squad.gunner} onChange={(gunner) => set({ gunner })} />
    </>
  );
}

/** Lets a piece be selected by its name, however small or buried it is. */
function PieceMenu({ drawing: { document, pieces, selected, select } }: { drawing: Drawing }): VNode {
  const several = selected.length > 1 ? [{ value: 'several', label: `${selected.length} pieces` }] : [];
  const choices = pieces.map((piece) => ({
    value: piece.pointer,
    label: piece.type === 'soldier' ? `${document.sides[piece.side]?.name}: ${piece.name}` : piece.name,
  }));
  return (
    <Select
      label="Selected"
      choices={[{ value: '', label: 'The whole table' }, ...several, ...choices]}
      value={several[0]?.value ?? selected[0]?.pointer ?? ''}
      onChange={(chosen) => select(pieces.filter(({ pointer }) => pointer === chosen))}
    />
  );
}

/** The form for the tool in hand, or else for what is selected. */
export function Inspector({ drawing }: { drawing: Drawing }): VNode {
  const { tool, selected, setTool } = drawing;
  const [first] = selected;
  if (tool.type === 'squad') return <SquadForm drawing={drawing} squad={tool.squad} />;
  if (tool.type === 'sight') return <SightKey />;
  if (tool.type === 'outline') {
    return (
      <>
        {!tool.replacing && (
          <Radios
            label="The outline counts as"
            choices={KINDS}
            value={tool.kind}
            onChange={(kind) => setTool({ ...tool, kind })}
          />
        )}
        <button
          disabled={tool.corners.length === 0}
          onClick={() => setTool({ ...tool, corners: tool.corners.slice(0, -1) })}
        >
          Take back a corner
        </button>
        <button class="primary" disabled={tool.corners.length < 3} onClick={() => finishOutline(drawing)}>
          Finish the outline
        </button>
      </>
    );
  }
  return (
    <>
      <PieceMenu drawing={drawing} />
      {first ? (
        <SelectionForm key={first.pointer} drawing={drawing} first={first} />
      ) : (
        <TableForm drawing={drawing} />
      )}
    </>
  );
}
