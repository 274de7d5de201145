import type { Schemas } from '../../../client/index.ts';
import { terrainAt, type TerrainKind } from '../../boards/grasshoppers/mat.tsx';
import type { Scenario } from '../../boards/grasshoppers/scene.ts';

type Profile = Schemas['GrasshoppersProfile'];

/** The lists whose pieces stand on squares. Where two share a square, the earlier is on top. */
const LISTS = ['squad', 'enemy', 'objectives'] as const;
export type List = (typeof LISTS)[number];

export interface Piece {
  readonly list: List;
  readonly index: number;
  readonly square: string;
}

const CALL_SIGNS = ['alpha', 'bravo', 'charlie', 'delta', 'echo', 'foxtrot', 'golf', 'hotel'];
const OBJECTIVE_POINTS = 5;

export function pointerOf({ list, index }: Piece): string {
  return `/${list}/${index}`;
}

export function piecesOf(scenario: Scenario): Piece[] {
  return LISTS.flatMap((list) =>
    (scenario[list] ?? []).map(({ square }, index) => ({ list, index, square })),
  );
}

export function piecesOn(scenario: Scenario, square: string): Piece[] {
  return piecesOf(scenario).filter((piece) => piece.square === square);
}

/** A square holds one unit and one objective. This finds what is in the way of a piece of `list`. */
export function occupantOf(scenario: Scenario, square: string, list: List): Piece | undefined {
  return piecesOn(scenario, square).find(
    (piece) => (piece.list === 'objectives') === (list === 'objectives'),
  );
}

/** The scenario itself if no square changes, so that painting over the same kind is no edit. */
export function painted(scenario: Scenario, squares: readonly string[], kind: TerrainKind): Scenario {
  const fresh = [...new Set(squares)].filter((square) => terrainAt(scenario, square) !== kind);
  if (fresh.length === 0) return scenario;
  const patches = (scenario.terrain ?? []).map((patch) => ({
    ...patch,
    squares: patch.squares.filter((square) => !fresh.includes(square)),
  }));
  const same = patches.find((patch) => patch.kind === kind);
  if (same) same.squares.push(...fresh);
  else if (kind !== 'open') patches.push({ kind, squares: fresh });
  return { ...scenario, terrain: patches.filter((patch) => patch.squares.length > 0) };
}

export function unitNames({ squad, reserves = [], enemy = [] }: Scenario): string[] {
  return [...squad, ...reserves, ...enemy].map(({ id }) => id);
}

function numbered(stem: string, taken: readonly string[]): string {
  let number = 1;
  while (taken.includes(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

function callSign(scenario: Scenario): string {
  const taken = unitNames(scenario);
  return CALL_SIGNS.find((name) => !taken.includes(name)) ?? numbered('team', taken);
}

/** A new unit is of the same kind as the last in its list. */
function profileFor(scenario: Scenario, list: 'squad' | 'reserves' | 'enemy'): string {
  const like = scenario[list]?.at(-1) ?? (list === 'enemy' ? scenario.contacts.table[0] : scenario.squad[0]);
  return like?.profile ?? scenario.profiles[0]?.id ?? 'fire-team';
}

export function placed(scenario: Scenario, list: List, square: string): Scenario {
  const { squad, enemy = [], objectives = [] } = scenario;
  if (list === 'objectives')
    return { ...scenario, objectives: [...objectives, { square, points: OBJECTIVE_POINTS }] };
  const profile = profileFor(scenario, list);
  return list === 'squad'
    ? { ...scenario, squad: [...squad, { id: callSign(scenario), profile, square }] }
    : { ...scenario, enemy: [...enemy, { id: numbered('enemy', unitNames(scenario)), profile, square }] };
}

export function withReserve(scenario: Scenario): Scenario {
  const reserve = { id: callSign(scenario), profile: profileFor(scenario, 'reserves') };
  return { ...scenario, reserves: [...(scenario.reserves ?? []), reserve] };
}

export function moved(scenario: Scenario, { list, index }: Piece, square: string): Scenario {
  return {
    ...scenario,
    [list]: scenario[list]?.map((each, at) => (at === index ? { ...each, square } : each)),
  };
}

export function removed(scenario: Scenario, list: List | 'reserves' | 'profiles', index: number): Scenario {
  return { ...scenario, [list]: scenario[list]?.toSpliced(index, 1) };
}

export function isUsed({ squad, reserves = [], enemy = [], contacts }: Scenario, { id }: Profile): boolean {
  return [...squad, ...reserves, ...enemy, ...contacts.table].some(({ profile }) => profile === id);
}

/** Units and contacts of that profile keep it, under whatever name it now has. */
export function withProfile(scenario: Scenario, index: number, profile: Profile): Scenario {
  const { profiles, squad, reserves, enemy, contacts } = scenario;
  const renamed = <User extends { profile: string }>(users: readonly User[]): User[] =>
    users.map((user) => (user.profile === profiles[index]?.id ? { ...user, profile: profile.id } : user));
  return {
    ...scenario,
    profiles: profiles.with(index, profile),
    squad: renamed(squad),
    ...(reserves && { reserves: renamed(reserves) }),
    ...(enemy && { enemy: renamed(enemy) }),
    contacts: { ...contacts, table: renamed(contacts.table) },
  };
}
