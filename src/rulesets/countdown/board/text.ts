import { pointText, type Point } from '../geometry/point.ts';
import { isWithin } from '../geometry/polygon.ts';
import { fieldOf, firstSide, type Field } from '../scenario/field.ts';
import type { Scenario, TerrainKind } from '../scenario/scenario.ts';
import type { Soldier } from '../soldier.ts';
import type { View } from '../view.ts';
import { captionOf, conditionOf, scoreLine } from './caption.ts';

const MAX_COLUMNS = 48;

/** Later kinds are drawn over earlier ones. */
const GROUND: readonly (readonly [TerrainKind, string])[] = [
  ['water', '~~'],
  ['light', '""'],
  ['heavy', '=='],
  ['solid', '##'],
];

const KEY = '## solid  == heavy cover  "" light cover  ~~ water  <> objective  ++ several soldiers';

/** Two characters for a soldier: his id if every id fits, and otherwise letters for his side and his place in it. */
function markOf(field: Field, soldier: Soldier, index: number): string {
  if (field.roster.every(({ id }) => /^[a-z0-9]{1,2}$/i.test(id))) return soldier.id.padStart(2);
  const symbols = '123456789abcdefghijklmnopqrstuvwxyz';
  const letters = soldier.side === firstSide(field) ? 'ABC' : 'XYZ';
  return letters.charAt(Math.floor(index / symbols.length)) + symbols.charAt(index % symbols.length);
}

function groundAt(field: Field, point: Point, reach: number): string {
  const found = GROUND.findLast(([kind]) =>
    field.terrain.some((piece) => piece.kind === kind && isWithin(piece, point, reach)),
  );
  return found?.[1] ?? ' .';
}

function mapOf(field: Field, marks: ReadonlyMap<Soldier, string>): string[] {
  const inches = Math.ceil(Math.max(field.width, field.depth) / MAX_COLUMNS);
  const [columns, rows] = [Math.ceil(field.width / inches), Math.ceil(field.depth / inches)];
  const cellOf = ({ x, y }: Point): number =>
    Math.min(Math.floor(y / inches), rows - 1) * columns + Math.min(Math.floor(x / inches), columns - 1);

  const men = new Map<number, string>();
  for (const [{ alive, at }, mark] of marks)
    if (alive) men.set(cellOf(at), men.has(cellOf(at)) ? '++' : mark);
  const objectives = new Set(field.objectives.map(({ at }) => cellOf(at)));

  const lines = Array.from({ length: rows }, (_, row) => {
    const cells = Array.from({ length: columns }, (_, column) => {
      const centre = { x: (column + 0.5) * inches, y: (row + 0.5) * inches };
      const cell = row * columns + column;
      return men.get(cell) ?? (objectives.has(cell) ? '<>' : groundAt(field, centre, inches / 4));
    });
    return `${String(row * inches).padStart(3)} |${cells.join('')}|`;
  });
  const ruler = Array.from({ length: Math.ceil(columns / 6) }, (_, index) =>
    String(index * 6 * inches).padEnd(12),
  );
  const edge = `    +${'--'.repeat(columns)}+`;
  return [edge, ...lines.reverse(), edge, `     ${ruler.join('')}`.trimEnd()];
}

/** The table from above, with (0, 0) at the bottom left, and then the two forces. */
export function boardText(scenario: Scenario, view: View): string {
  const field = fieldOf(scenario);
  const forces = field.sides.map((side) => ({
    side,
    men: view.soldiers.filter((man) => man.side === side.id),
  }));
  const marks = new Map(
    forces.flatMap(({ men }) => men.map((man, index) => [man, markOf(field, man, index)])),
  );
  const rosters = forces.flatMap(({ side, men }) => [
    '',
    side.name,
    ...men.map((man) => {
      const facts = [`${man.weaponId} at ${pointText(man.at)}`, ...conditionOf(man)];
      const mark = marks.get(man);
      const id = mark?.trim() === man.id ? '' : ` [${man.id}]`;
      return `  ${mark}  ${man.name}${id}: ${facts.join(', ')}`;
    }),
  ]);
  const heading = `${scenario.name}. ${captionOf(field, view)}. ${scoreLine(field, view)}.`;
  return [heading, ...mapOf(field, marks), KEY, ...rosters].join('\n');
}
