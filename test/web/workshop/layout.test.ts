import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { withSquad, withTerrain } from '../../../src/web/workshop/countdown/layout/adding.ts';
import {
  fitted,
  frameOf,
  moved,
  rectangle,
  resized,
  turned,
} from '../../../src/web/workshop/countdown/layout/geometry.ts';
import { pieceAt, piecesOf, withMoved } from '../../../src/web/workshop/countdown/layout/pieces.ts';
import { BLANK, STOCK } from '../../../src/web/workshop/countdown/layout/stock.ts';
import { gathered, mirrored, spreadOver } from '../../../src/web/workshop/countdown/layout/whole-table.ts';
import { isConvex, projectionOnto } from '../../../src/web/workshop/countdown/photo/perspective.ts';
import { faultsIn } from '../../../src/web/workshop/faults.ts';
import { changed, redone, undone } from '../../../src/web/workshop/history.ts';
import { scenarioIn } from '../../../src/web/workshop/reading.ts';

const TEXTS = ['battery-raid', 'orchard-farm'].map((id) =>
  readFileSync(new URL(`../../../scenarios/${id}.json`, import.meta.url), 'utf8'),
);
const BUILT_IN = TEXTS.map((text) => JSON.parse(text));
const houseAt = (x, y, document = BLANK) =>
  withTerrain(document, { id: 'old-barn', kind: 'solid', outline: moved(rectangle(4, 2), { x, y }) });
const told = (document) => faultsIn(document).map(({ text }) => text);

describe('outlines', () => {
  test('a turned piece is resized along its own sides, and the far side stays put', () => {
    const upright = turned(moved(rectangle(4, 2), { x: 10, y: 10 }), 90, { x: 10, y: 10 });
    expect(frameOf(upright).degrees).toBe(90);
    expect(resized(upright, { x: 7, y: 2 }, { x: 1, y: 0 })).toEqual([
      { x: 11, y: 8 },
      { x: 11, y: 15 },
      { x: 9, y: 15 },
      { x: 9, y: 8 },
    ]);
  });

  test('a piece slides onto the table, and shrinks only if it must', () => {
    const table = { width: 10, depth: 10 };
    expect(fitted(rectangle(4, 2), table)).toEqual(moved(rectangle(4, 2), { x: 2, y: 1 }));
    expect(fitted(rectangle(40, 2), table)).toEqual(moved(rectangle(10, 2), { x: 5, y: 1 }));
  });

  test('every stock piece can be dropped in a corner', () => {
    expect(told(STOCK.reduce(withTerrain, BLANK))).toEqual([]);
  });

  test('a press picks a soldier before the wood he is in, and the wood before the zone', () => {
    const pieces = piecesOf(
      withTerrain(BLANK, { id: 'wood', kind: 'light', outline: moved(rectangle(4, 6), { x: 24, y: 3 }) }),
    );
    const names = [
      { x: 24, y: 3 },
      { x: 24, y: 5 },
      { x: 4, y: 5 },
      { x: 4, y: 15 },
    ].map((at) => pieceAt(pieces, at, 0.5)?.name);
    expect(names).toEqual(['Rifleman 1', 'Wood', 'Blue zone', undefined]);
  });
});

describe('the whole table', () => {
  test('a squad stands clear of walls and of other men, and stops together at the edge', () => {
    const squad = { men: 12, weapon: 'rifle', leader: true, gunner: false };
    const crowded = withSquad(houseAt(24, 5.5), squad, { x: 24, y: 3 });
    expect(crowded.sides[0].soldiers).toHaveLength(17);
    expect(told(crowded)).toEqual([]);

    const blues = piecesOf(BLANK).filter((piece) => piece.type === 'soldier' && piece.side === 0);
    const { soldiers } = withMoved(BLANK, blues, { x: -99, y: 0 }).sides[0];
    expect(soldiers.map(({ at }) => at.x)).toEqual([0, 2, 4, 6, 8]);
  });

  test.each(BUILT_IN)('$name has no faults on a shorter table or a larger one', (scenario) => {
    expect(told(spreadOver(scenario, { width: 30, depth: 24 }))).toEqual([]);
    expect(told(spreadOver(scenario, { width: 72, depth: 48 }))).toEqual([]);
    expect(told(gathered({ ...scenario, table: { width: 30, depth: 25 } }))).toEqual([]);
  });

  test.each([
    ['turn', 38],
    ['reflect', 10],
  ])('a mirror by %s replaces the far half, and a second changes nothing', (way, x) => {
    const mirroring = { from: 0, way, ground: true };
    const once = mirrored(houseAt(30, 25, houseAt(10, 12)), mirroring);
    expect(once.terrain.map(({ outline }) => frameOf(outline).centre)).toEqual([
      { x: 10, y: 12 },
      { x: expect.closeTo(x), y: expect.closeTo(24) },
    ]);
    expect(once.objectives).toEqual(BLANK.objectives);
    expect(told(once)).toEqual([]);
    expect(mirrored(once, mirroring)).toEqual(once);
  });
});

describe('faults', () => {
  test('each names its piece, and is told once', () => {
    expect(told({ ...houseAt(20, 3, houseAt(40, 20)), table: { width: 36, depth: 36 } })).toEqual([
      '“Old barn” is off the table, which is 36" by 36".',
      'The zone of “Blue” is off the table, which is 36" by 36".',
      'The zone of “Red” is off the table, which is 36" by 36".',
      '“Leader” of “Blue” is inside “Old barn 2”.',
    ]);
  });

  test('a file that is no scenario says why', () => {
    expect(() => scenarioIn('{')).toThrow('That is not JSON');
    expect(() => scenarioIn(JSON.stringify({ ...BLANK, turns: 'five' }))).toThrow(
      'The number of turns must be',
    );
  });
});

test('a scenario is read as it was written, alone or as the API gives it', () => {
  const backwards = JSON.stringify(Object.fromEntries(Object.entries(BUILT_IN[0]).reverse()));
  expect(JSON.stringify(scenarioIn(backwards))).toBe(backwards);
  expect(JSON.stringify(scenarioIn(`{"id":"x","scenario":${backwards}}`))).toBe(backwards);
});

test('one gesture is one step to undo', () => {
  const history = changed(changed(changed({ past: [], present: 0, future: [] }, 1), 2, 'drag'), 3, 'drag');
  expect([undone(history).present, undone(undone(history)).present, redone(undone(history)).present]).toEqual(
    [1, 0, 3],
  );
});

test("a photograph's corners are the table's, and its diagonals cross at the table's centre", () => {
  const corners = [
    { x: 2, y: 0 },
    { x: 4, y: 0 },
    { x: 6, y: 4 },
    { x: 0, y: 4 },
  ];
  const project = projectionOnto(corners);
  const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
  expect([project(0, 0), project(1, 0), project(1, 1), project(0, 1)]).toEqual(corners.map(near));
  expect(project(0.5, 0.5)).toEqual(near({ x: 3, y: 1 }));
  expect([isConvex(corners), isConvex([corners[1], corners[0], corners[2], corners[3]])]).toEqual([
    true,
    false,
  ]);
});
