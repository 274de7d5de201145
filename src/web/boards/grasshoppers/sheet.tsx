import type { VNode } from 'preact';
import { SideMark } from '../../parts/side-mark.tsx';
import { counted } from '../../parts/words.ts';
import type { Game } from '../board.ts';
import { SheetTable } from '../sheet-table.tsx';
import { cardsOfRow } from './contact-table.ts';
import { SIZE } from './grid.ts';
import { TerrainKey } from './mat.tsx';
import { scenarioOf } from './scene.ts';
import { StartingMap } from './starting-map.tsx';

export function Sheet(props: Pick<Game, 'scenario'>): VNode {
  const scenario = scenarioOf(props.scenario);
  const {
    squad,
    reserves = [],
    enemy = [],
    objectives = [],
    profiles,
    contacts,
    fireMissions = 0,
  } = scenario;
  return (
    <>
      <p>
        <b>
          {SIZE} by {SIZE} squares. Par is {scenario.par}.
        </b>{' '}
        The squad has {counted(fireMissions, 'fire mission')}, and its edge is row 1. Flip{' '}
        {counted(contacts.atStart ?? 0, 'card')} for contacts at the start.
      </p>
      <figure>
        <StartingMap scenario={scenario} />
      </figure>
      <div class="key">
        <TerrainKey scenario={scenario} />
      </div>
      <div class="sheet-lists">
        <SheetTable
          title={
            <>
              <SideMark index={0} /> Squad
            </>
          }
          columns={['Unit', 'Profile', 'Starts']}
          rows={[
            ...squad.map(({ id, profile, square }) => [id, profile, square]),
            ...reserves.map(({ id, profile }) => [id, profile, 'in reserve']),
          ]}
        />
        <SheetTable
          title={
            <>
              <SideMark index={1} /> Enemy
            </>
          }
          columns={['Unit', 'Profile', 'Starts']}
          rows={enemy.map(({ id, profile, square, holds }) => [
            id,
            profile,
            holds ? `${square}, and holds` : square,
          ])}
        />
        <SheetTable
          title="Objectives"
          columns={['Square', 'Points']}
          rows={objectives.map(({ square, points }) => [square, points])}
        />
        <SheetTable
          title="Contacts"
          columns={['Card', 'Profile']}
          rows={contacts.table.map(({ profile }, index) => [cardsOfRow(contacts.table, index), profile])}
        />
        <SheetTable
          title="Profiles"
          columns={['Profile', 'Men', 'Fire rate', 'Hits on', 'Range', 'Defence']}
          rows={profiles.map(({ id, men, fireRate, hitOn, range, defence }) => [
            id,
            men,
            fireRate,
            hitOn,
            range,
            defence,
          ])}
        />
      </div>
    </>
  );
}
