import type { VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { sideClass, SideMark } from '../../parts/side-mark.tsx';
import { counted } from '../../parts/words.ts';
import type { Game } from '../board.ts';
import { SheetTable } from '../sheet-table.tsx';
import { Graticule, Ground, TerrainKey } from './ground.tsx';
import { unitOf } from './measure.ts';
import { scenarioOf, type Point, type Scenario } from './scene.ts';

const PLACE = ['Across', 'Up'];

/** How far some points lie across and up the table, to a tenth of an inch, such as "4–10″" and "12″". */
function extentOf(points: readonly Point[]): string[] {
  return (['x', 'y'] as const).map((axis) => {
    const inches = points.map((point) => Math.round(point[axis] * 10) / 10);
    return `${[...new Set([Math.min(...inches), Math.max(...inches)])].join('–')}″`;
  });
}

function kitOf({
  weapon = 'rifle',
  traits = [],
  leeway,
  points = 1,
}: Schemas['CountdownScenarioSoldier']): string {
  return [weapon, ...new Set(traits), leeway && `leeway ${leeway}`, points !== 1 && `worth ${points}`]
    .filter(Boolean)
    .join(', ');
}

/** Each has his number in his side's list. */
function Figures({ table, sides }: Scenario): VNode {
  const size = 1.3 * unitOf(table);
  return (
    <g font-size={0.68 * size} font-weight="700" text-anchor="middle" fill="#fff">
      {sides.flatMap(({ soldiers }, side) =>
        soldiers.map(({ at }, index) => (
          <g key={`${side} ${index}`} transform={`translate(${at.x} ${-at.y})`}>
            <rect
              class={`figure ${sideClass(side)}`}
              x={-size / 2}
              y={-size / 2}
              width={size}
              height={size}
              rx={side === 0 ? size : 0}
            />
            <text y={0.24 * size}>{index + 1}</text>
          </g>
        )),
      )}
    </g>
  );
}

export function Sheet(props: Pick<Game, 'scenario'>): VNode {
  const scenario = scenarioOf(props.scenario);
  const { table, turns, sides, terrain = [], objectives = [], options = {}, houseRules } = scenario;
  const { edition = 'original', rally = edition === 'revised' } = options;
  return (
    <>
      <p>
        <b>
          {table.width}″ across and {table.depth}″ up, for {counted(turns, 'turn')}.
        </b>{' '}
        The {edition} edition, {rally ? 'with' : 'without'} rallying. Measure from the bottom left corner.
      </p>
      <figure style={{ '--aspect': table.width / table.depth }}>
        <Ground scenario={scenario} ringRadius={houseRules?.holdingRange ?? 3} showZones>
          {/* Again, over the terrain, so that nothing hides the inches. */}
          <Graticule table={table} />
          <Figures {...scenario} />
        </Ground>
      </figure>
      <div class="key">
        <TerrainKey scenario={scenario} />
      </div>
      <div class="sheet-lists">
        {sides.map(({ id, name, soldiers }, side) => (
          <SheetTable
            key={id}
            title={
              <>
                <SideMark index={side} /> {name}
              </>
            }
            columns={['Soldier', 'Weapon', ...PLACE]}
            rows={soldiers.map((soldier, index) => [
              `${index + 1}. ${soldier.name ?? soldier.id}`,
              kitOf(soldier),
              ...extentOf([soldier.at]),
            ])}
          />
        ))}
        <SheetTable
          title="Objectives"
          columns={['Name', 'Points', ...PLACE]}
          rows={objectives.map(({ id, points, at }) => [id.replaceAll('-', ' '), points, ...extentOf([at])])}
        />
        <SheetTable
          title="Ground"
          columns={['Name', 'Kind', ...PLACE]}
          rows={[
            ...sides.map(({ name, zone }) => [name, 'zone', ...extentOf(zone)]),
            ...terrain.map(({ id, kind, outline }) => [id.replaceAll('-', ' '), kind, ...extentOf(outline)]),
          ]}
        />
      </div>
    </>
  );
}
