import type { Point, Scenario } from '../../../boards/countdown/scene.ts';
import { withSquad } from './adding.ts';
import { moved, rectangle } from './geometry.ts';
import type { Terrain } from './pieces.ts';

function corners(...pairs: [number, number][]): Point[] {
  return pairs.map(([x, y]) => ({ x, y }));
}

/** Each is centred on (0, 0), and its first edge is level so that its frame is upright. */
export const STOCK: readonly Terrain[] = [
  { id: 'house', kind: 'solid', outline: rectangle(5, 4) },
  {
    id: 'wood',
    kind: 'light',
    outline: corners([-1.5, -3], [1.5, -3], [3.5, -1.5], [4, 1], [2, 3], [-1, 2.7], [-3.3, 2], [-4, -1]),
  },
  { id: 'hedge', kind: 'light', outline: rectangle(8, 1) },
  { id: 'wall', kind: 'light', outline: rectangle(6, 0.5) },
  {
    id: 'bunker',
    kind: 'heavy',
    outline: corners([-1, -1.5], [1, -1.5], [2, 0], [1, 1.5], [-1, 1.5], [-2, 0]),
  },
  {
    id: 'water',
    kind: 'water',
    outline: corners([-2, -2], [1.5, -2], [3.5, -1], [4, 0.8], [2.5, 2], [0, 1.4], [-2.8, 2], [-4, 0]),
  },
];

const SECTION = { men: 5, weapon: 'rifle', leader: true, gunner: true } as const;

const EMPTY: Scenario = {
  ruleset: 'countdown',
  name: 'My table',
  table: { width: 48, depth: 36 },
  turns: 5,
  terrain: [],
  objectives: [{ id: 'objective', at: { x: 24, y: 18 }, points: 3 }],
  sides: [
    { id: 'blue', name: 'Blue', zone: moved(rectangle(48, 6), { x: 24, y: 3 }), soldiers: [] },
    { id: 'red', name: 'Red', zone: moved(rectangle(48, 6), { x: 24, y: 33 }), soldiers: [] },
  ],
};

export const BLANK = [3, 33].reduce(
  (so, y, side) => withSquad(so, { ...SECTION, side }, { x: 24, y }),
  EMPTY,
);
