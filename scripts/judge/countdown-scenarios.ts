// Tables such as people draw: two forces on opposite edges, with buildings, woods and walls between them.
import type { Point } from '../../src/rulesets/countdown/geometry/point.ts';
import type { Scenario } from '../../src/rulesets/countdown/scenario/scenario.ts';
import type { Draws } from './draws.ts';

type Table = Scenario['table'];
type Side = Scenario['sides'][number];
type Piece = NonNullable<Scenario['terrain']>[number];

/** The depth of a deployment zone. */
const ZONE = 6;

function rectangle(x: number, y: number, width: number, depth: number): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + depth },
    { x, y: y + depth },
  ];
}

function piece(draws: Draws, table: Table, index: number): Piece {
  const kind = draws.one(['solid', 'solid', 'solid', 'light', 'light', 'light', 'heavy', 'heavy'] as const);
  const isWall = kind !== 'solid' && draws.chance(kind === 'heavy' ? 0.7 : 0.3);
  const [long, short] = isWall
    ? [draws.number(4, 10), draws.number(0.5, 1.5)]
    : [draws.number(3, kind === 'solid' ? 7 : 9), draws.number(2, 5)];
  const [width, depth] = draws.chance(0.75) ? [long, short] : [short, long];
  const margin = kind === 'solid' ? 4.5 : 2;
  const x = draws.number(0.1, table.width - width - 0.1);
  const y = draws.number(margin, table.depth - depth - margin);
  return { id: `piece-${index}`, kind, outline: rectangle(x, y, width, depth) };
}

/** Half the tables are the same from both ends, as for a tournament. */
function terrain(draws: Draws, table: Table): Piece[] {
  const most = Math.round((table.width * table.depth) / 70);
  if (draws.chance(0.5)) return draws.several(1, most, (index) => piece(draws, table, index));
  return draws
    .several(2, Math.ceil(most / 2), (index) => piece(draws, table, index))
    .flatMap((each) => [
      each,
      {
        ...each,
        id: `${each.id}-opposite`,
        outline: each.outline.map(({ x, y }) => ({ x: table.width - x, y: table.depth - y })),
      },
    ]);
}

function force(draws: Draws, table: Table, id: string, men: number, weapons: readonly string[]): Side {
  const isNear = id === 'red';
  const elite = draws.chance(0.15) ? draws.one(['commando', 'gurkha'] as const) : undefined;
  const hasLeader = draws.chance(0.35);
  const soldiers = Array.from({ length: men }, (_, index) => {
    const back = draws.number(2, 4);
    return {
      id: `${id}-${index}`,
      at: {
        x: ((index + draws.number(0.3, 0.7)) * table.width) / men,
        y: isNear ? back : table.depth - back,
      },
      weapon: draws.chance(0.6) ? 'rifle' : draws.one(weapons),
      ...(elite && { traits: [elite] }),
      ...(hasLeader && index === men >> 1 && { leeway: draws.whole(1, 3), points: draws.whole(1, 3) }),
    };
  });
  return { id, name: id, zone: rectangle(0, isNear ? 0 : table.depth - ZONE, table.width, ZONE), soldiers };
}

function houseRules(draws: Draws): NonNullable<Scenario['houseRules']> {
  return draws.someOf(0.35, {
    jokers: draws.whole(0, 1),
    run: draws.one(['2D6', '4D6', '2D6+3', '3D4', '2D10']),
    failedRun: draws.one(['D3', '2D6', 'D6+2']),
    charge: draws.one(['D6', '3D6', 'D6+4']),
    pinsLifted: draws.one([1, 2, 99]),
    holdingRange: draws.one([1.5, 2, 4, 6]),
    weapons: [draws.one(['rifle', 'mg']), draws.one(['smg', 'pistol'])].map((id) => ({
      id,
      ...draws.someOf(0.5, {
        cards: draws.whole(1, 3),
        range: draws.one([8, 12, 18, 24]),
        pins: draws.one([0, 2, 'D3']),
        leeway: draws.whole(-2, 2),
      }),
    })),
  });
}

export function countdownScenario(draws: Draws): Scenario {
  const table = { width: draws.whole(20, 48), depth: draws.whole(20, 42) };
  const men = draws.whole(3, 10);
  const others = draws.chance(0.5) ? men : Math.max(men + draws.whole(-4, 3), 1);
  const weapons = ['mg', 'mg', 'smg', 'smg', 'semi-auto', 'pistol'];
  const [red, blue] = draws.chance(0.5) ? [men, others] : [others, men];
  // The objectives lie across the middle, or in an attack nearer to one side.
  const line = draws.chance(0.7) ? 0.5 : draws.one([0.25, 0.35, 0.65, 0.75]);
  const count = draws.one([0, 1, 1, 1, 2, 2, 3, 3]);
  return {
    ruleset: 'countdown',
    name: 'Generated',
    table,
    turns: draws.one([2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 8]),
    options: draws.someOf(0.3, { edition: 'revised' as const, rally: draws.chance(0.7) }),
    ...(draws.chance(0.4) && { houseRules: houseRules(draws) }),
    terrain: terrain(draws, table),
    objectives: Array.from({ length: count }, (_, index) => ({
      id: `objective-${index}`,
      at: {
        x: ((index + 0.5) * table.width) / count + draws.number(-3, 3),
        y: line * table.depth + draws.number(-2, 2),
      },
      points: draws.whole(1, 5),
    })),
    sides: [force(draws, table, 'red', red, weapons), force(draws, table, 'blue', blue, weapons)],
  };
}
