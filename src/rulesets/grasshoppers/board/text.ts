import { counted } from '../../../text/words.ts';
import { COLUMNS, LANES, ROWS, rowOf, SQUARES, type Square } from '../scenario/grid.ts';
import { groundIn, type Scenario } from '../scenario/scenario.ts';
import { terrainAt, type TerrainKind } from '../scenario/terrain.ts';
import { SQUAD } from '../unit.ts';
import type { UnitView, View } from '../view.ts';

const MARKS: Record<TerrainKind, string> = {
  open: '.',
  grass: '"',
  paddy: '=',
  jungle: '%',
  village: '^',
  bunker: '#',
  river: '~',
};

const CELL = 6;

/** "Turn 3 of 11", or what stands for it before the first. */
export function turnOf(view: View): string {
  return view.turn === 0 ? 'Not yet deployed' : `Turn ${view.turn} of ${view.lastTurn}`;
}

export function storesOf(view: View): string {
  return `${counted(view.handSize, 'card')} in hand, ${counted(view.fireMissions, 'fire mission')}`;
}

export function lineFor(unit: UnitView): string {
  const notes = [
    unit.profile,
    counted(unit.men, 'man', 'men'),
    unit.holds && 'holds',
    unit.dugIn && 'dug in',
    unit.lowAmmo && 'low on ammunition',
  ];
  return `${unit.square} ${unit.side} ${unit.id}: ${notes.filter(Boolean).join(', ')}`;
}

export function boardText(scenario: Scenario, view: View): string {
  const ground = groundIn(scenario);
  const { objectives = [] } = scenario;
  const cell = (square: Square): string => {
    const unit = view.units.find((each) => each.square === square);
    const piece = unit ? `${unit.side === SQUAD ? 'S' : 'E'}${unit.men}` : '';
    const star = objectives.some((each) => each.square === square) ? '*' : '';
    return `${MARKS[terrainAt(ground, square).kind]}${piece}${star}`.padEnd(CELL);
  };
  const rows = ROWS.toReversed().map(
    (row) =>
      `${row}  ${SQUARES.filter((square) => rowOf(square) === row)
        .map(cell)
        .join('')}`,
  );
  return [
    `${scenario.name}. ${turnOf(view)}. Score ${view.score}, par ${scenario.par}. ${storesOf(view)}.`,
    `   ${LANES.map((lane) => lane.padEnd(2 * CELL)).join('')}`,
    ...rows,
    `   ${COLUMNS.map((column) => column.padEnd(CELL)).join('')}`,
    Object.entries(MARKS)
      .map(([kind, mark]) => `${mark} ${kind}`)
      .join('  '),
    'S squad and E enemy, with their men  * objective',
    ...view.units.map(lineFor),
    ...view.reserves.map(({ id, profile }) => `In reserve, ${id}: ${profile}`),
    ...objectives.map(({ square, points }) => `${square} is worth ${counted(points, 'point')}`),
  ]
    .map((line) => line.trimEnd())
    .join('\n');
}
