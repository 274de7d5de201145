import { byeSchema, type Bye } from '../../matches/outcome.ts';
import type { Claim, State } from '../cells/claims.ts';

/** What a row with only one entrant says. */
interface LoneRow {
  /** The entrant's side. */
  readonly seat: 'home' | 'away';
  /** The kind of bye that stands in the opponent's place, if that is not blank. */
  readonly marked: Bye | undefined;
  /** A figure for the entrant alone, and one for the missing opponent. */
  readonly own: number | undefined;
  readonly other: number | undefined;
  readonly claims: readonly Claim[];
}

export function isBye(state: State): state is Bye {
  return byeSchema.options.some((bye) => bye === state);
}

function byeWorth(points: number): Bye {
  return points === 0 ? 'absent' : points === 0.5 ? 'half-bye' : 'bye';
}

/** The kind of bye, by what the row gives its entrant. Undefined if it looks as though a name was left out. */
export function kindOfBye({ seat, marked, own, other, claims }: LoneRow): Bye | undefined {
  const stated = [...claims.flatMap(({ allows }) => allows.filter(isBye)), ...(marked ? [marked] : [])];
  const particular = stated.find((bye) => bye !== 'bye');
  if (particular) return particular;
  if (claims.some(({ allows }) => allows.includes('bye'))) return 'bye';
  if (own !== undefined && (marked || !other)) return byeWorth(own);

  const [result] = claims;
  if (!marked) return result?.allows.every((state) => state.includes('forfeit')) ? 'absent' : undefined;
  if (!result || result.allows[0] === 'unplayed') return 'bye';
  if (result.scores?.[seat] === 0.5) return 'half-bye';
  if (result.allows[0] === 'draw') return result.scores?.[seat] === 0 ? 'absent' : 'half-bye';
  return result.allows.includes(seat === 'home' ? 'away-forfeits' : 'home-forfeits') ? 'bye' : 'absent';
}
