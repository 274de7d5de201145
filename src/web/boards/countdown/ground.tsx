import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Schemas } from '../../../client/index.ts';
import { sideClass } from '../../parts/side-mark.tsx';
import { pathThrough, pointText, unitOf, viewBoxOf } from './measure.ts';
import type { Point, Scenario } from './scene.ts';

type Kind = Schemas['CountdownTerrainKind'];

/** Each is a tile one unit square. They are in the order of drawing. */
const TERRAIN: readonly { kind: Kind; name: string; ground: string; ink: string; marks: string }[] = [
  { kind: 'water', name: 'water', ground: '#a3c9d6', ink: '#5f98b0', marks: 'M0 .5q.25-.25.5 0t.5 0' },
  {
    kind: 'light',
    name: 'light cover',
    ground: '#a3bd7a',
    ink: '#557a3c',
    marks: 'M.08.3a.2.2 0 1 1 .36 0M.56.8a.2.2 0 1 1 .36 0',
  },
  { kind: 'heavy', name: 'heavy cover', ground: '#b9b3a2', ink: '#645f52', marks: 'M0 0l1 1M1 0L0 1' },
  {
    kind: 'solid',
    name: 'solid',
    ground: '#7d5f49',
    ink: '#574031',
    marks: 'M0 .25h1M0 .75h1M.25.25v.5M.75 0v.25M.75.75v.25',
  },
];

const GRID = 6;

function Tile({ ground, ink, marks }: (typeof TERRAIN)[number]): VNode {
  return (
    <>
      <rect width="1" height="1" fill={ground} />
      <path d={marks} fill="none" stroke={ink} stroke-width="0.06" />
    </>
  );
}

export function TerrainKey({ scenario: { terrain = [] } }: { scenario: Scenario }): VNode {
  return (
    <>
      {TERRAIN.filter(({ kind }) => terrain.some((piece) => piece.kind === kind)).map((tile) => (
        <span key={tile.kind}>
          <svg viewBox="0 0 1 1" aria-hidden="true">
            <Tile {...tile} />
          </svg>
          {tile.name}
        </span>
      ))}
    </>
  );
}

export function Graticule({ table }: Pick<Scenario, 'table'>): VNode {
  const unit = unitOf(table);
  const step = GRID * Math.ceil(unit / 2);
  const lines = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / step) - 1 }, (_, index) => (index + 1) * step);
  return (
    <g class="graticule" font-size={0.62 * unit}>
      {lines(table.width).map((x) => (
        <g key={x}>
          <path d={`M${x} 0V${-table.depth}`} />
          <text x={x + 0.15 * unit} y={-0.25 * unit}>
            {x}″
          </text>
        </g>
      ))}
      {lines(table.depth).map((y) => (
        <g key={y}>
          <path d={`M0 ${-y}H${table.width}`} />
          <text x={0.2 * unit} y={-y - 0.2 * unit}>
            {y}″
          </text>
        </g>
      ))}
    </g>
  );
}

function footOf(outline: readonly Point[]): Point {
  const xs = outline.map(({ x }) => x);
  return { x: (Math.min(...xs) + Math.max(...xs)) / 2, y: Math.min(...outline.map(({ y }) => y)) };
}

interface Props {
  readonly scenario: Scenario;
  readonly holdings?: readonly Schemas['Holding'][];
  /** Of the ring round each objective, in inches. */
  readonly ringRadius: number;
  readonly showZones: boolean;
  readonly sketch?: boolean;
  readonly children?: ComponentChildren;
}

/** The map itself: what does not move. */
export function Ground({ scenario, holdings = [], ringRadius, showZones, sketch, children }: Props): VNode {
  const { table, terrain = [], objectives = [], sides } = scenario;
  const id = useId();
  const unit = unitOf(table);
  const label = [
    `A table ${table.width} by ${table.depth} inches.`,
    ...terrain.map((piece) => `${piece.id}: ${piece.kind}, near ${pointText(footOf(piece.outline))}.`),
    ...objectives.map((each) => `${each.id}: worth ${each.points}, at ${pointText(each.at)}.`),
  ].join(' ');
  return (
    <svg
      class={sketch ? 'map ground sketch' : 'map ground'}
      viewBox={viewBoxOf(table)}
      role="img"
      aria-label={label}
    >
      {TERRAIN.map((tile) => (
        <pattern
          key={tile.kind}
          id={`${id}-${tile.kind}`}
          viewBox="0 0 1 1"
          width={1.1 * unit}
          height={1.1 * unit}
          patternUnits="userSpaceOnUse"
        >
          <Tile {...tile} />
        </pattern>
      ))}
      <Graticule table={table} />
      {showZones &&
        sides.map((side, index) => (
          <path key={side.id} class={`zone ${sideClass(index)}`} d={`${pathThrough(side.zone)}Z`} />
        ))}
      {TERRAIN.flatMap(({ kind, ink }) =>
        terrain
          .filter((piece) => piece.kind === kind)
          .map((piece) => (
            <path
              key={piece.id}
              class="terrain"
              d={`${pathThrough(piece.outline)}Z`}
              fill={`url(#${id}-${kind})`}
              stroke={ink}
            />
          )),
      )}
      <g class="place-names" font-size={0.72 * unit}>
        {terrain.map((piece) => (
          <text key={piece.id} x={footOf(piece.outline).x} y={0.8 * unit - footOf(piece.outline).y}>
            {piece.id.replaceAll('-', ' ')}
          </text>
        ))}
      </g>
      {objectives.map(({ id: name, at, points }) => {
        const holder = sides.findIndex(
          (side) => side.id === holdings.find(({ objective }) => objective === name)?.side,
        );
        return (
          <g
            key={name}
            class={holder < 0 ? 'objective' : `objective ${sideClass(holder)}`}
            transform={`translate(${at.x} ${-at.y})`}
          >
            <circle r={ringRadius} />
            <g transform={`scale(${1.35 * unit})`}>
              <path d="M0-1L.26-.36.95-.31.43.14.59.81 0 .45-.59.81-.43.14-.95-.31-.26-.36Z" />
              <text y="0.22" font-size="0.62">
                {points}
              </text>
            </g>
          </g>
        );
      })}
      {children}
    </svg>
  );
}
