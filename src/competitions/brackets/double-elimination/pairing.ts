import { publishedRounds, type Competition } from '../../competition.ts';
import { between, type Pairing } from '../../pairing/pairing.ts';
import { refuse, type Refusal } from '../../refusal.ts';
import { awaitingWinners, playing, seededTies, type Bracket, type BracketRound, type Tie } from '../ties.ts';
import { layOut, publishedTies, type Position } from './layout.ts';
import { occupantOf } from './places.ts';
import { SECOND_FINAL } from './slots.ts';

function isReady({ state, places }: Position): boolean {
  return state === 'open' && places.every((place) => place.state === 'known');
}

/** The next round: the earliest stage that is ready, with the upper bracket at the first tables. */
export function doubleEliminationRound(competition: Competition): Pairing[] | Refusal {
  const played = publishedTies(competition);
  if (played.length === 0)
    return seededTies(competition).flatMap(({ home, away }) => between(home, away) ?? []);
  const waiting = awaitingWinners(played.flat());
  if (waiting) return waiting;

  const ready = layOut(competition).filter(isReady);
  const stage = Math.min(...ready.map(({ slot }) => slot.stage));
  const pairings = ready
    .filter(({ slot }) => slot.stage === stage)
    .sort((a, b) => Number(b.slot.part === 'upper') - Number(a.slot.part === 'upper'))
    .flatMap(({ places }) => {
      const [home = null, away = null] = places.map((place) => playing(competition, occupantOf(place)));
      return between(home, away) ?? [];
    });
  return pairings.length > 0 ? pairings : refuse('no-such-round', 'The double elimination is over.');
}

function tieAt({ tie, state, places, winner }: Position, index: number): Tie {
  const [home = null, away = null] = places.map(occupantOf);
  const bye = state === 'skipped';
  return tie ?? { table: index + 1, home, away, matches: [], winner: bye ? occupantOf(winner) : null, bye };
}

/** The upper bracket, the lower, and the final. A second final is listed once it is needed. */
export function doubleEliminationBracket(competition: Competition): Bracket {
  const positions = layOut(competition);
  const shown = positions.filter((each) => each.slot.key !== SECOND_FINAL || each.tie || isReady(each));
  const stages = new Map<string, Position[]>();
  for (const position of shown) {
    const name = `${position.slot.part} ${position.slot.stage}`;
    if (!stages.get(name)?.push(position)) stages.set(name, [position]);
  }

  const last = Math.max(0, ...publishedRounds(competition).keys());
  const isToCome = ({ state, tie }: Position): boolean =>
    state === 'open' || (last === 0 && tie !== undefined);
  const toCome = [...new Set(shown.filter(isToCome).map(({ slot }) => slot.stage))].sort((a, b) => a - b);
  const rounds = [...stages.values()].flatMap((stage): BracketRound[] => {
    const [first] = stage;
    if (!first) return [];
    const played = stage.flatMap(({ tie }) => tie?.matches[0]?.round ?? []);
    const number = stage.some(isToCome)
      ? last + 1 + toCome.indexOf(first.slot.stage)
      : played.length > 0
        ? Math.max(...played)
        : undefined;
    // A stage in which nobody has an opponent is not played.
    return number === undefined ? [] : [{ number, part: first.slot.part, ties: stage.map(tieAt) }];
  });
  return { rounds, champion: occupantOf(positions.at(-1)?.winner) };
}
