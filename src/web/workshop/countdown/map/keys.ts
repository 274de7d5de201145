import { ARROWS } from '../../../boards/arrows.ts';
import type { Point } from '../../../boards/countdown/scene.ts';
import { applyTool, duplicate, nudge, remove, removeCorner, turn } from '../actions.ts';
import { SELECT, type Drawing } from '../tools.ts';
import { aimedAt } from './dragging.ts';

const LONG_STEP = 3;

export const KEYS: readonly (readonly [keys: string, effect: string])[] = [
  ['Arrows', 'Move the selection, or the cursor. With Shift, by 3″.'],
  ['Enter', 'Use the tool at the cursor. Twice in one place finishes an outline.'],
  ['N, P', 'Select the next piece, or the previous one.'],
  ['[ ]', 'Turn the selection.'],
  ['C', 'Choose the next corner, to move it.'],
  ['D', 'Duplicate.'],
  ['Delete', 'Remove the selection, or the corner.'],
  ['Escape', 'Put the tool down, or select nothing.'],
  ['Ctrl+Z', 'Undo. With Shift, redo.'],
];

type Effects = Readonly<Record<string, () => void>>;

function whileSelecting(drawing: Drawing): Effects {
  const { pieces, selected, outlined, corner, select } = drawing;
  const index = pieces.findIndex((piece) => piece === selected[0]);
  const selectAt = (place: number): void => select([pieces.at(place % pieces.length) ?? []].flat());
  const browsing = { n: () => selectAt(index + 1), p: () => selectAt(Math.max(index, 0) - 1) };
  if (selected.length === 0) return browsing;
  const erase = (): void => (corner === undefined ? remove(drawing) : removeCorner(drawing));
  return {
    ...browsing,
    '[': () => turn(drawing, 15),
    ']': () => turn(drawing, -15),
    c: () => outlined && select(selected, ((corner ?? -1) + 1) % outlined.points.length),
    d: () => duplicate(drawing),
    delete: erase,
    backspace: erase,
    escape: () => select(corner === undefined ? [] : selected),
  };
}

function whileAiming(drawing: Drawing, cursor: Point): Effects {
  const { tool, setTool } = drawing;
  const apply = (): void => applyTool(drawing, cursor, 0);
  return {
    enter: apply,
    ' ': apply,
    escape: () => setTool(SELECT),
    backspace: () => tool.type === 'outline' && setTool({ ...tool, corners: tool.corners.slice(0, -1) }),
  };
}

/** What a key does on the map, if anything. */
export function effectOf(
  event: KeyboardEvent,
  drawing: Drawing,
  cursor: Point,
  setCursor: (cursor: Point) => void,
): (() => void) | undefined {
  // Some keyboards type a bracket with AltGr, which reads as Ctrl and Alt.
  if (event.metaKey || (event.ctrlKey && !event.altKey)) return undefined;
  const selecting = drawing.tool.type === 'select';
  const arrow = event.altKey ? undefined : ARROWS.get(event.key);
  if (!arrow)
    return (selecting ? whileSelecting(drawing) : whileAiming(drawing, cursor))[event.key.toLowerCase()];
  const inches = event.shiftKey ? LONG_STEP : drawing.step;
  const by = { x: arrow.x * inches, y: arrow.y * inches };
  if (!selecting) return () => setCursor(aimedAt(drawing, { x: cursor.x + by.x, y: cursor.y + by.y }));
  return drawing.selected.length > 0 ? () => nudge(drawing, by) : undefined;
}
