import { publishedRounds, type Competition } from '../../competition.ts';
import { bracketSize, playing, seededTies, tiesOf, type Tie } from '../ties.ts';
import {
  EMPTY,
  entrantsOf,
  occupantOf,
  outputsOf,
  UNPAIRED,
  VACATED,
  type Outputs,
  type Place,
} from './places.ts';
import { SECOND_FINAL, slotsFor, type Slot } from './slots.ts';

/** A slot as things stand. */
export interface Position extends Outputs {
  readonly slot: Slot;
  /** `filled` by a tie, `open` for one to come, or `skipped` since it needs none. */
  readonly state: 'filled' | 'open' | 'skipped';
  /** What its feeds give it, home and away. */
  readonly places: readonly Place[];
  readonly tie?: Tie;
}

/** The key of a slot, by the id of a match that fills it. */
type Pins = ReadonlyMap<string, string>;

/** Fits ties into the slots of a bracket, a round at a time. */
class Layout {
  readonly #slots: readonly Slot[];
  readonly #byKey: ReadonlyMap<string | undefined, Slot>;
  readonly #ties = new Map<Slot, Tie>();
  readonly #latestTie = new Map<string, Tie>();
  /** The slots that are filled, and all that feed them. Any of these with no tie can no longer be played. */
  readonly #bypassed = new Set<Slot>();

  constructor(
    private readonly competition: Competition,
    first: readonly Tie[],
    private readonly pins: Pins | undefined,
  ) {
    this.#slots = slotsFor(bracketSize(first.length));
    this.#byKey = new Map(this.#slots.map((slot) => [slot.key, slot]));
    for (const [index, slot] of this.#slots.entries()) {
      const tie = first[index];
      if (tie) this.#fill(slot, tie);
    }
  }

  /**
   * A tie takes the slot that its entrants are due in, and not the one that its table suggests. So a round that was
   * paired by hand, or read from a file, finds its place too.
   */
  add(ties: readonly Tie[]): void {
    const open = this.positions().filter(({ state }) => state === 'open');
    const dueIn = new Map<string, Slot[]>();
    for (const { slot, places } of open)
      for (const id of places.flatMap(({ entrants }) => entrants))
        dueIn.set(id, [...(dueIn.get(id) ?? []), slot]);

    const isFree = (slot: Slot): boolean => !this.#ties.has(slot);
    const take = (tie: Tie, slot: Slot | undefined): boolean => {
      if (slot) this.#fill(slot, tie);
      return slot !== undefined;
    };
    const choices = (tie: Tie): Slot[][] => entrantsOf(tie).map((id) => dueIn.get(id) ?? []);
    const pinned = ({ matches }: Tie): Slot | undefined =>
      matches.flatMap(({ id }) => this.#byKey.get(this.pins?.get(id)) ?? []).find(isFree);
    const ofBoth = (tie: Tie): Slot | undefined => {
      const [home = [], away = home] = choices(tie);
      return home.find((slot) => isFree(slot) && away.includes(slot));
    };
    // An extra match, such as a friendly, must not take the slot of someone who is still waiting to play in it.
    const present = new Set(ties.flatMap(entrantsOf));
    const isWaiting = (place: Place): boolean =>
      !place.entrants.some((id) => present.has(id)) &&
      (place.state === 'pending' || playing(this.competition, occupantOf(place)) !== null);
    const reserved = new Set(open.flatMap(({ slot, places }) => (places.some(isWaiting) ? slot : [])));
    const ofEither = (tie: Tie): Slot | undefined =>
      choices(tie)
        .flat()
        .find((slot) => isFree(slot) && !reserved.has(slot));
    const alongside = (tie: Tie): Slot | undefined => {
      const [due, other] = choices(tie).map(([slot]) => slot);
      if (due?.stage !== other?.stage) return undefined;
      return open.find(({ slot }) => isFree(slot) && slot.part === due?.part && slot.stage === due.stage)
        ?.slot;
    };

    let left = ties;
    for (const slotFor of [pinned, ofBoth, ofEither, alongside])
      left = left.filter((tie) => !take(tie, slotFor(tie)));
  }

  positions(): Position[] {
    const found = new Map<Slot, Position>();
    for (const slot of this.#slots) {
      const places = slot.feeds.map((feed) => found.get(feed.slot)?.[feed.takes] ?? EMPTY);
      const final = slot.key === SECOND_FINAL && slot.feeds[0] && found.get(slot.feeds[0].slot);
      found.set(
        slot,
        this.#positionOf(slot, final && this.#isConclusive(final) ? [EMPTY, final.winner] : places),
      );
    }
    return [...found.values()];
  }

  #positionOf(slot: Slot, fed: readonly Place[]): Position {
    const tie = this.#ties.get(slot);
    if (tie) return { slot, state: 'filled', places: fed, tie, ...outputsOf(tie) };
    const [winner = EMPTY, other] = fed.filter(({ state }) => state !== 'empty');
    if (!other) return { slot, state: 'skipped', places: fed, winner, loser: EMPTY };

    // A correction may reopen a slot, so it takes no account of what has been paired since.
    const places = this.pins ? fed : fed.map((place) => this.#withoutMoved(place));
    const isBypassed = !this.pins && this.#bypassed.has(slot);
    const isDeserted = places.every(
      (place) => place.state === 'known' && playing(this.competition, occupantOf(place)) === null,
    );
    return isDeserted || isBypassed
      ? { slot, state: 'skipped', places, winner: VACATED, loser: VACATED }
      : { slot, state: 'open', places, winner: UNPAIRED, loser: UNPAIRED };
  }

  /** Whether a final leaves no need for another: it does unless it gave its loser their first defeat. */
  #isConclusive({ loser }: Position): boolean {
    const id = occupantOf(loser);
    if (id === null) return loser.state !== 'pending';
    return [...this.#ties].some(
      ([{ part }, tie]) => part !== 'final' && tie.winner !== id && entrantsOf(tie).includes(id),
    );
  }

  /** Someone who has since been paired elsewhere, by hand, is no longer due in this place. */
  #withoutMoved(place: Place): Place {
    return { ...place, entrants: place.entrants.filter((id) => this.#latestTie.get(id) === place.from) };
  }

  #fill(slot: Slot, tie: Tie): void {
    this.#ties.set(slot, tie);
    for (const id of entrantsOf(tie)) this.#latestTie.set(id, tie);
    this.#bypass(slot);
  }

  #bypass(slot: Slot): void {
    if (this.#bypassed.has(slot)) return;
    this.#bypassed.add(slot);
    for (const feed of slot.feeds) this.#bypass(feed.slot);
  }
}

/** The ties of each published round. Only the first keeps its empty tables, since those shape the bracket. */
export function publishedTies(competition: Competition): Tie[][] {
  return [...publishedRounds(competition)].map(([number, matches], index) =>
    tiesOf(competition, number, matches).filter((tie) => index === 0 || tie.matches.length > 0),
  );
}

/** Both brackets and the finals, each slot after those that feed it. It is empty with fewer than two entrants. */
export function layOut(competition: Competition, pins?: Pins): Position[] {
  const [first = seededTies(competition), ...later] = publishedTies(competition);
  if (first.length === 0) return [];
  const layout = new Layout(competition, first, pins);
  for (const ties of later) layout.add(ties);
  return layout.positions();
}
