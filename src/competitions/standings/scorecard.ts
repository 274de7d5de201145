import { isAdmitted, publishedRounds, type Competition, type Entrant, type Match } from '../competition.ts';
import { isForfeit, winnerOf, type Bye, type Scoreline } from '../matches/outcome.ts';
import type { Points, Settings } from '../settings.ts';

/** One match or bye, from one entrant's point of view. */
export interface Entry {
  readonly round: number | null;
  readonly kind: 'played' | 'forfeit' | 'pending' | Bye;
  readonly opponent: string | null;
  /** 1 for a win, ½ for a draw and 0 for a loss, whatever the points. */
  readonly weight: number;
  readonly points: number;
  readonly for: number;
  readonly against: number;
}

export interface Scorecard {
  readonly entrant: Entrant;
  /** In order of round. */
  readonly entries: readonly Entry[];
  /** Without adjustments. */
  readonly points: number;
}

/** A sum rounded to remove floating-point error, so that equal totals compare equal. */
export function total(values: readonly number[]): number {
  return Math.round(values.reduce((sum, value) => sum + value, 0) * 1e6) / 1e6 + 0;
}

export function isMatch({ kind }: Entry): boolean {
  return kind === 'played' || kind === 'forfeit';
}

/** A card for each entrant, in seed order. In a Swiss, a round that an entrant is not in is `absent`. */
export function scorecards(competition: Competition): Scorecard[] {
  const { points, format } = competition.settings;
  const entered = [...competition.entrants.values()].filter(isAdmitted);
  const entriesOf = new Map(entered.map(({ id }): [string, Entry[]] => [id, []]));
  for (const match of competition.matches.values()) {
    if (match.away === null)
      entriesOf.get(match.home)?.push(byeEntry(match.round, match.bye ?? 'absent', points));
    else {
      entriesOf.get(match.home)?.push(matchEntry(match, 'home', competition.settings));
      entriesOf.get(match.away)?.push(matchEntry(match, 'away', competition.settings));
    }
  }

  const rounds = format === 'swiss' ? [...publishedRounds(competition).keys()] : [];
  return entered.map((entrant) => {
    const listed = entriesOf.get(entrant.id) ?? [];
    const present = new Set(listed.map(({ round }) => round));
    const missed = rounds
      .filter((round) => !present.has(round))
      .map((round) => byeEntry(round, 'absent', points));
    const entries = [...listed, ...missed].sort((a, b) => (a.round ?? 0) - (b.round ?? 0));
    return { entrant, entries, points: total(entries.map((entry) => entry.points)) };
  });
}

function byeEntry(round: number | null, kind: Bye, points: Points): Entry {
  const worth = {
    bye: { weight: 1, points: points.bye },
    'half-bye': { weight: 0.5, points: points.requestedBye },
    absent: { weight: 0, points: 0 },
  }[kind];
  return { round, kind, opponent: null, ...worth, for: 0, against: 0 };
}

/**
 * A win that was played and scored is worth the widest margin that it reaches, and any other has the ordinary points.
 * Forfeiting is worth the worst loss, so that nobody gains by giving up a game that is going badly.
 */
function pointsAtStake({ outcome, scores }: Scoreline, settings: Settings): Points {
  const { points, margins = [], forfeitPoints } = settings;
  if (isForfeit(outcome) && forfeitPoints === 'worst-loss')
    return { ...points, loss: Math.min(points.loss, ...margins.flatMap(({ loss }) => loss ?? [])) };
  if (!scores || (outcome !== 'home' && outcome !== 'away') || margins.length === 0) return points;
  const lead = total([scores.home, -scores.away]) * (outcome === 'home' ? 1 : -1);
  const [widest] = margins.filter(({ atLeast }) => atLeast <= lead).sort((a, b) => b.atLeast - a.atLeast);
  return widest ? { ...points, win: widest.win, loss: widest.loss ?? points.loss } : points;
}

function matchEntry(match: Match, side: 'home' | 'away', settings: Settings): Entry {
  const { round, result } = match;
  const other = side === 'home' ? 'away' : 'home';
  const opponent = match[other];
  if (!result) return { round, kind: 'pending', opponent, weight: 0, points: 0, for: 0, against: 0 };
  const points = pointsAtStake(result, settings);
  const won = winnerOf(result.outcome) === side;
  const drawn = result.outcome === 'draw';
  return {
    round,
    kind: isForfeit(result.outcome) ? 'forfeit' : 'played',
    opponent,
    weight: won ? 1 : drawn ? 0.5 : 0,
    points: won ? points.win : drawn ? points.draw : points.loss,
    for: result.scores?.[side] ?? 0,
    against: result.scores?.[other] ?? 0,
  };
}
