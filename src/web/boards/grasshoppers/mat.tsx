import type { ComponentChildren, VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { cornerOf, SIZE, SQUARES, VIEW_BOX } from './grid.ts';
import type { Scenario } from './scene.ts';

export type TerrainKind = Schemas['GrasshoppersTerrainKind'];

const tuft = (x: number, y: number): string => `M${x} ${y}v-16m0 16q-2-9-8-12m8 12q2-9 8-12`;
const crown = (x: number, y: number): string =>
  `M${x} ${y}a9 9 0 0 1-2-17a11 11 0 0 1 21-3a10 10 0 0 1 4 20z`;
const hut = (x: number, y: number): string => `M${x} ${y}v-15h-5l17-16 17 16h-5v15zm9 0v-9h6v9`;
const wave = (y: number): string => `M0 ${y}q12.5-9 25 0t25 0t25 0t25 0`;

/** Each is drawn in a square of 100. */
const TERRAIN: Record<TerrainKind, { ground: string; ink: string; fill?: string; marks: string }> = {
  open: { ground: '#e4e1bb', ink: 'none', marks: '' },
  grass: {
    ground: '#c5d394',
    ink: '#69863f',
    marks: tuft(20, 32) + tuft(72, 26) + tuft(46, 58) + tuft(20, 86) + tuft(78, 80),
  },
  paddy: {
    ground: '#bfd9c3',
    ink: '#6c9c84',
    marks: 'M8 20h38m8 0h38M8 40h18m8 0h32m8 0h18M8 60h38m8 0h38M8 80h18m8 0h32m8 0h18',
  },
  jungle: {
    ground: '#6f9757',
    ink: '#35582d',
    fill: '#548043',
    marks: crown(14, 38) + crown(60, 34) + crown(38, 66) + crown(12, 92) + crown(64, 90),
  },
  village: {
    ground: '#dcc594',
    ink: '#6f4f2a',
    fill: '#bd9758',
    marks: hut(14, 42) + hut(62, 54) + hut(26, 90),
  },
  bunker: {
    ground: '#c2bba6',
    ink: '#57524a',
    fill: '#958e7c',
    marks: 'M28 12h44l17 22v34L72 88H28L11 68V34zM32 72h36',
  },
  river: { ground: '#93bfd1', ink: '#dcedf2', marks: wave(25) + wave(52) + wave(79) },
};

export function terrainAt({ terrain = [] }: Scenario, square: string): TerrainKind {
  return terrain.findLast(({ squares }) => squares.includes(square))?.kind ?? 'open';
}

function Tile({ kind }: { kind: TerrainKind }): VNode {
  const { ground, ink, fill = 'none', marks } = TERRAIN[kind];
  return (
    <g transform="scale(0.01)">
      <rect width="100" height="100" fill={ground} stroke="#4c563326" stroke-width="1.5" />
      {marks && <path d={marks} fill={fill} stroke={ink} stroke-width="2.2" stroke-linejoin="round" />}
    </g>
  );
}

export function Swatch({ kind }: { kind: TerrainKind }): VNode {
  return (
    <svg viewBox="0 0 1 1" aria-hidden="true">
      <Tile kind={kind} />
    </svg>
  );
}

export function TerrainKey({ scenario: { terrain = [] } }: { scenario: Scenario }): VNode {
  return (
    <>
      {[...new Set(terrain.map(({ kind }) => kind))].map((kind) => (
        <span key={kind}>
          <Swatch kind={kind} />
          {kind}
        </span>
      ))}
    </>
  );
}

export function placedOn(square: string): string {
  const { x, y } = cornerOf(square);
  return `translate(${x} ${y})`;
}

export function Prizes({ scenario: { objectives = [] } }: { scenario: Scenario }): VNode {
  return (
    <>
      {objectives.map(({ square, points }, index) => (
        <g key={index} class="prize" transform={`${placedOn(square)} scale(0.01)`}>
          <rect x="2" y="2" width="38" height="21" rx="4" />
          <text x="21" y="18.5">
            ★{points}
          </text>
        </g>
      ))}
    </>
  );
}

export function Mat({
  scenario,
  sketch,
  children,
}: {
  scenario: Scenario;
  sketch?: boolean;
  children?: ComponentChildren;
}): VNode {
  return (
    <svg
      class={sketch ? 'map sketch' : 'map'}
      viewBox={VIEW_BOX}
      role="img"
      aria-label={`The map of ${scenario.name}`}
    >
      {SQUARES.map((square) => (
        <g key={square} transform={placedOn(square)}>
          <Tile kind={terrainAt(scenario, square)} />
        </g>
      ))}
      <path class="lane-lines" d={`M2 0v${SIZE}M4 0v${SIZE}M6 0v${SIZE}`} />

      {children}
    </svg>
  );
}
