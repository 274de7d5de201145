import type { BracketPart } from '../ties.ts';

/** Where one of a slot's two entrants comes from. */
interface Feed {
  readonly slot: Slot;
  readonly takes: 'winner' | 'loser';
}

/** A position in the two brackets, which one tie can fill. */
export interface Slot {
  /** The same in a bracket of any size. */
  readonly key: string;
  readonly part: BracketPart;
  /** The round in which it is played, unless a correction or a withdrawal moves it. */
  readonly stage: number;
  /** Home and away. The first round has none. */
  readonly feeds: readonly Feed[];
}

/** The second final, which is needed only if the winner of the upper bracket loses the first. */
export const SECOND_FINAL = 'second final';

const winners = (slots: readonly Slot[]): Feed[] => slots.map((slot) => ({ slot, takes: 'winner' }));
const losers = (slots: readonly Slot[]): Feed[] => slots.map((slot) => ({ slot, takes: 'loser' }));

/** One slot for each two feeds. */
function stageOf(part: BracketPart, stage: number, feeds: readonly Feed[]): Slot[] {
  return Array.from({ length: feeds.length / 2 }, (_, index) => ({
    key: `${part} ${stage} ${index}`,
    part,
    stage,
    feeds: feeds.slice(2 * index, 2 * index + 2),
  }));
}

/**
 * The order in which the losers of an upper round enter the lower bracket. Each of four rounds in turn sends them to a
 * different quarter of it, away from those whom they have already played.
 */
function crossed(feeds: readonly Feed[], round: number): Feed[] {
  const half = Math.ceil(feeds.length / 2);
  const isSwapped = round % 4 === 3 || round % 4 === 0;
  const isReversed = round % 4 === 2 || round % 4 === 3;
  const order = isSwapped ? [...feeds.slice(half), ...feeds.slice(0, half)] : [...feeds];
  return isReversed ? order.reverse() : order;
}

/** Every slot of a bracket whose first round has `tables` ties, a power of two. Each comes after those that feed it. */
export function slotsFor(tables: number): Slot[] {
  let upper = Array.from({ length: tables }, (_, index): Slot => ({
    key: `upper 1 ${index}`,
    part: 'upper',
    stage: 1,
    feeds: [],
  }));
  const slots = [...upper];
  let survivors = losers(upper);
  let round = 1;
  while (upper.length > 1) {
    round += 1;
    upper = stageOf('upper', round, winners(upper));
    // The lower bracket's entrants play each other, and then its winners play the upper bracket's latest losers.
    const among = stageOf('lower', 2 * round - 2, survivors);
    const hosts = crossed(losers(upper), round);
    const mixed = winners(among).flatMap((feed, index) => [...hosts.slice(index, index + 1), feed]);
    const against = stageOf('lower', 2 * round - 1, mixed);
    slots.push(...upper, ...among, ...against);
    survivors = winners(against);
  }
  const final = stageOf('final', 2 * round, [...winners(upper), ...survivors]);
  const feeds = [...losers(final), ...winners(final)];
  return [...slots, ...final, { key: SECOND_FINAL, part: 'final', stage: 2 * round + 1, feeds }];
}
