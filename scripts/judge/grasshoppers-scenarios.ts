// Missions such as people write: a squad on the near rows, and an enemy and some objectives further up the mat.
import { rowOf, SQUARES, type Square } from '../../src/rulesets/grasshoppers/scenario/grid.ts';
import { rulesOf } from '../../src/rulesets/grasshoppers/scenario/house-rules.ts';
import type { Profile, Scenario } from '../../src/rulesets/grasshoppers/scenario/scenario.ts';
import type { TerrainKind } from '../../src/rulesets/grasshoppers/scenario/terrain.ts';
import type { Draws } from './draws.ts';

const MOST_SQUARES: [TerrainKind, number][] = [
  ['grass', 11],
  ['jungle', 13],
  ['paddy', 7],
  ['river', 8],
  ['village', 4],
  ['bunker', 3],
];

/** Hands out squares between two rows, each only once. */
function squaresFrom(draws: Draws, squares: readonly Square[]): (near: number, far: number) => Square {
  const free = new Set(squares);
  return (near, far) => {
    const square = draws.one([...free].filter((each) => rowOf(each) >= near && rowOf(each) <= far));
    free.delete(square);
    return square;
  };
}

/** `quality` is 0 for irregulars, and 2 for the best troops. */
function profile(draws: Draws, id: string, quality: number): Profile {
  if (draws.chance(0.12))
    return {
      id,
      men: draws.whole(1, 2),
      fireRate: draws.whole(2, 3),
      hitOn: draws.whole(2, 4),
      range: draws.whole(4, 6),
      defence: draws.whole(2, 3),
    };
  return {
    id,
    men: draws.whole(2, draws.chance(0.2) ? 7 : 4),
    fireRate: draws.whole(2, 5) + quality,
    hitOn: draws.whole(6, 8) - quality,
    range: draws.whole(1, 3) + Math.min(quality, 1),
    defence: draws.one([0, 1, 1, 1, 1, 2]),
  };
}

function houseRules(draws: Draws): NonNullable<Scenario['houseRules']> {
  return draws.someOf(0.25, {
    jokers: draws.whole(0, 1),
    hand: draws.one([3, 4, 6, 7, 9]),
    higherSavesFaces: true,
    acesSaved: true,
    reinforceOn: draws.whole(2, 12),
    medicOn: draws.whole(4, 14),
    killPoints: draws.one([0, 2, 2, 3]),
    lossPoints: draws.one([0, 1, 3, 4]),
    cover: draws.someOf(0.5, {
      grass: draws.whole(0, 2),
      jungle: 2,
      village: draws.whole(1, 3),
      bunker: draws.whole(2, 5),
    }),
    mortar: { cards: draws.whole(4, 9), nearCards: draws.whole(1, 4), hitOn: draws.whole(3, 7) },
  });
}

/** A writer's guess at a fair score, which may be well out in either direction. */
function parFor(draws: Draws, scenario: Scenario): number {
  const { killPoints, lossPoints, lastTurn } = rulesOf(scenario);
  const { squad, reserves = [], enemy = [], objectives = [] } = scenario;
  const prizes = objectives.reduce((sum, { points }) => sum + points, 0);
  const kills = Math.min(
    3 * enemy.length + 1.3 * lastTurn,
    0.6 * lastTurn * (squad.length + reserves.length),
  );
  return Math.round((killPoints * kills + 0.6 * prizes - 2 * lossPoints) * draws.number(0.9, 1.7));
}

export function grasshoppersScenario(draws: Draws): Scenario {
  const unpainted = squaresFrom(draws, SQUARES);
  const terrain = MOST_SQUARES.map(([kind, most]) => ({
    kind,
    squares: draws.several(0, most, () => unpainted(kind === 'grass' ? 1 : 2, 8)),
  }));
  const river = terrain.find(({ kind }) => kind === 'river')?.squares ?? [];
  const dry = SQUARES.filter((square) => !river.includes(square));
  const [empty, unclaimed] = [squaresFrom(draws, dry), squaresFrom(draws, dry)];

  const ours = draws.several(2, 3, (index) => profile(draws, `ours-${index}`, draws.one([1, 2, 2])));
  const theirs = draws.several(3, 4, (index) =>
    profile(draws, `theirs-${index}`, draws.one([0, 0, 1, 1, 2])),
  );
  const front = draws.one([1, 1, 2, 4]);
  const squad = draws.several(1, 4, (index) => ({
    id: `squad-${index}`,
    profile: draws.one(ours).id,
    square: empty(1, front),
  }));
  const enemy = draws.several(0, 5, (index) => ({
    id: `enemy-${index}`,
    profile: draws.one(theirs).id,
    square: empty(5, 8),
    holds: draws.chance(0.55),
  }));
  const guarded = enemy.filter(({ holds }) => holds && draws.chance(0.6)).map(({ square }) => square);
  const goals = new Set([...guarded, ...draws.several(0, 2, () => unclaimed(3, 8))]);
  const scenario: Scenario = {
    ruleset: 'grasshoppers',
    name: 'Generated',
    ...(draws.chance(0.4) && { houseRules: houseRules(draws) }),
    terrain: terrain.filter(({ squares }) => squares.length > 0),
    profiles: [...ours, ...theirs],
    squad,
    reserves: draws.several(0, squad.length < 3 ? 3 : 1, (index) => ({
      id: `reserve-${index}`,
      profile: draws.one(ours).id,
    })),
    enemy,
    contacts: {
      atStart: draws.whole(0, 3),
      table: [8, 11, 13, 14]
        .slice(-theirs.length)
        .map((upTo, index) => ({ upTo, profile: theirs[index].id })),
    },
    fireMissions: draws.whole(0, 4),
    objectives: [...goals].map((square) => ({ square, points: draws.whole(2, 8) })),
    par: 0,
  };
  return { ...scenario, par: parFor(draws, scenario) };
}
