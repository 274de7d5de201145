import { fairDeal, pick, type Chance } from '../chance/chance.ts';
import { isEvent, type LoggedEvent } from '../game/events.ts';
import { masked } from '../game/renewal.ts';
import { sha256 } from '../record/digest.ts';
import { isObject } from '../record/record.ts';
import { DIGEST } from './links.ts';

/** More than any command of a playable scenario draws. A forged one could ask for billions. */
const SPARE_DRAWS = 10_000;

/** Seeds, each under its commitment. */
export type KnownSeeds = ReadonlyMap<string | null, string>;

/** The text of 64 hex digits that an event, as yet unchecked, holds in a field of its `data`. */
export function digestIn({ data }: Record<string, unknown>, field: string): string | undefined {
  const value = isObject(data) ? data[field] : undefined;
  return typeof value === 'string' && DIGEST.test(value) ? value : undefined;
}

/** The `revealed` seeds, and the earlier ones that they unmask, from the last renewal back to the first. */
export function seedsIn(
  claimed: readonly Record<string, unknown>[],
  revealed: readonly string[],
): KnownSeeds {
  const seeds = new Map<string | null, string>(revealed.map((seed) => [sha256(seed), seed]));
  for (const renewal of claimed.filter(({ type }) => type === 'deal-renewed').reverse()) {
    const seed = seeds.get(digestIn(renewal, 'commitment') ?? null);
    const maskedSeed = digestIn(renewal, 'maskedSeed');
    if (seed === undefined || maskedSeed === undefined) continue;
    const earlier = masked(maskedSeed, seed);
    seeds.set(sha256(earlier), earlier);
  }
  return seeds;
}

/** Chance for the command that starts at `events[start]`: the fair deal, or, with no seed, the cards and dice as recorded. */
export function dealerFor(events: readonly LoggedEvent[], start: number, seed: string | null): Chance {
  const chance = seed === null ? asRecorded(events, start) : fairDeal(seed);
  let allowed = events.length - start + SPARE_DRAWS;
  const count = (): void => {
    if (allowed-- === 0) throw new Error('it draws far more cards and dice than the record holds');
  };
  return {
    seed,
    card(...request) {
      count();
      return chance.card(...request);
    },
    die(...request) {
      count();
      return chance.die(...request);
    },
  };
}

/**
 * A card or die that is missing, hidden or impossible gets a stand-in, and not a refusal. The command then runs
 * to its end, and comparing its events with the record's finds the very one that is wrong.
 */
function asRecorded(events: readonly LoggedEvent[], start: number): Chance {
  let index = start;
  const nextDraw = (): LoggedEvent | undefined => {
    while (++index < events.length) {
      const event = events[index];
      if (event?.type === 'card-flipped' || event?.type === 'die-rolled') return event;
    }
    return undefined;
  };
  return {
    seed: null,
    card(_game, _deck, remaining) {
      const event = nextDraw();
      const card = event && isEvent(event, 'card-flipped') && (event.data.card ?? event.secret?.card);
      return card && remaining.includes(card) ? card : pick(remaining, 0);
    },
    die(_game, sides) {
      const event = nextDraw();
      const face = event && isEvent(event, 'die-rolled') ? event.data.face : 1;
      return Number.isInteger(face) && face >= 1 && face <= sides ? face : 1;
    },
  };
}
