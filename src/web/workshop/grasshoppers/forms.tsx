import type { ComponentChildren, VNode } from 'preact';
import { SQUARES } from '../../boards/grasshoppers/grid.ts';
import { terrainAt } from '../../boards/grasshoppers/mat.tsx';
import { counted } from '../../parts/words.ts';
import { faultsAt } from '../faults.ts';
import { NumberField } from '../number-field.tsx';
import { Contacts } from './contacts.tsx';
import { occupantOf, piecesOf, placed, withReserve, type List } from './edits.ts';
import { Faults, type Editing } from './entry.tsx';
import { PieceForm, UnitForm } from './piece-forms.tsx';
import { Profiles } from './profiles.tsx';

const MOST = 9999;

interface SectionProps extends Pick<Editing, 'faults'> {
  readonly title: string;
  readonly pointer: string;
  readonly count: number;
  readonly children: ComponentChildren;
}

function Section({ title, pointer, count, faults, children }: SectionProps): VNode {
  const within = faultsAt(faults, pointer);
  return (
    <details class="patrol-section">
      <summary>
        {title} <span class="tag">{count}</span>{' '}
        {within.length > 0 && <span class="tag urgent">{counted(within.length, 'fault')}</span>}
      </summary>
      <div class="stack tight">
        {children}
        <Faults of={within.filter((fault) => fault.pointer === pointer)} />
      </div>
    </details>
  );
}

function Pieces({
  title,
  list,
  adding,
  ...editing
}: Editing & { title: string; list: List; adding: string }): VNode {
  const { document, faults, change } = editing;
  const pieces = piecesOf(document).filter((piece) => piece.list === list);
  const free = (list === 'squad' ? SQUARES.toReversed() : SQUARES).find(
    (square) => terrainAt(document, square) !== 'river' && !occupantOf(document, square, list),
  );
  return (
    <Section title={title} pointer={`/${list}`} count={pieces.length} faults={faults}>
      {pieces.map((piece) => (
        <PieceForm key={piece.index} {...editing} piece={piece} />
      ))}
      <button disabled={!free} onClick={() => free && change(placed(document, list, free))}>
        {adding}
      </button>
    </Section>
  );
}

/** All of a scenario but its terrain. */
export function Forms(editing: Editing): VNode {
  const { document, faults, change } = editing;
  const { par, fireMissions = 0, reserves = [], profiles, contacts } = document;
  return (
    <div>
      <Pieces {...editing} title="Squad" list="squad" adding="Add a squad unit" />
      <Section title="Reserves" pointer="/reserves" count={reserves.length} faults={faults}>
        {reserves.map((_, index) => (
          <UnitForm key={index} {...editing} list="reserves" index={index} />
        ))}
        <button onClick={() => change(withReserve(document))}>Add a reserve</button>
      </Section>
      <Pieces {...editing} title="Enemy" list="enemy" adding="Add an enemy unit" />
      <Section title="Contacts" pointer="/contacts" count={contacts.table.length} faults={faults}>
        <Contacts {...editing} />
      </Section>
      <Pieces {...editing} title="Objectives" list="objectives" adding="Add an objective" />
      <Section title="Profiles" pointer="/profiles" count={profiles.length} faults={faults}>
        <Profiles {...editing} />
      </Section>
      <div class="patrol-mission">
        <NumberField
          label="Par"
          hint="The score that wins."
          min={-MOST}
          max={MOST}
          value={par}
          onChange={(score) => change({ ...document, par: score }, '/par')}
        />
        <NumberField
          label="Fire missions"
          hint="Calls on the mortar."
          min={0}
          max={MOST}
          value={fireMissions}
          onChange={(count) => change({ ...document, fireMissions: count }, '/fireMissions')}
        />
      </div>
    </div>
  );
}
