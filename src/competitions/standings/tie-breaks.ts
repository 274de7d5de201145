import type { Settings, TieBreak } from '../settings.ts';
import { isMatch, total, type Entry, type Scorecard } from './scorecard.ts';

/** What one round adds to Buchholz. */
interface Contribution {
  readonly value: number;
  readonly weight: number;
  readonly voluntary: boolean;
}

/** A round that the entrant chose not to play: a requested bye, an absence, or a forfeit lost. */
function isVoluntary({ kind, weight }: Entry): boolean {
  return kind === 'half-bye' || kind === 'absent' || (kind === 'forfeit' && weight === 0);
}

/** Works out tie-breaks. A Swiss treats unplayed rounds by FIDE's rules of 2023 or of 2026. */
export class TieBreaker {
  readonly #swiss: boolean;
  readonly #capsUnplayed: boolean;
  readonly #rewardsBeatingAll: boolean;
  readonly #draw: number;
  /** The rounds that have been published. */
  readonly #rounds = new Set<number>();
  /** What each entrant is worth as an opponent. */
  readonly #worth = new Map<string | null, { points: number; perRound: number }>();

  constructor(settings: Settings, cards: Iterable<Scorecard>) {
    this.#swiss = settings.format === 'swiss';
    this.#capsUnplayed = settings.tieBreakRules === 'fide-2026';
    this.#rewardsBeatingAll = this.#swiss && settings.headToHead === 'beaten-all';
    this.#draw = settings.points.draw;
    for (const card of cards) {
      for (const { round } of card.entries) if (round !== null) this.#rounds.add(round);
      const rounds = card.entries.filter(({ kind }) => kind !== 'absent' && kind !== 'pending').length;
      this.#worth.set(card.entrant.id, {
        points: this.#swiss ? adjustedPoints(card, this.#draw) : card.points,
        perRound: rounds === 0 ? 0 : card.points / rounds,
      });
    }
  }

  /**
   * The tie-break's value for each of the tied entrants in `level`. Only `head-to-head` depends on who the others
   * are.
   */
  values(name: TieBreak, level: readonly Scorecard[]): number[] {
    return name === 'head-to-head' ? this.#headToHead(level) : level.map((card) => this.#value(name, card));
  }

  #value(name: Exclude<TieBreak, 'head-to-head'>, card: Scorecard): number {
    switch (name) {
      case 'score-difference':
        return total(card.entries.map((entry) => entry.for - entry.against));
      case 'score-for':
        return total(card.entries.map((entry) => entry.for));
      case 'wins':
        return card.entries.filter((entry) => isMatch(entry) && entry.weight === 1).length;
      case 'buchholz':
        return total(this.#contributions(card).map(({ value }) => value));
      case 'buchholz-cut1': {
        const cutFirst = (a: Contribution, b: Contribution): number =>
          Number(b.voluntary) - Number(a.voluntary) || a.value - b.value;
        const [, ...kept] = this.#contributions(card).sort(cutFirst);
        return total(kept.map(({ value }) => value));
      }
      case 'sonneborn-berger':
        return total(this.#contributions(card).map(({ value, weight }) => value * weight));
      case 'strength-of-schedule': {
        const met = this.#meetings(card);
        return total(met.map(({ opponent }) => (this.#worth.get(opponent)?.perRound ?? 0) / met.length));
      }
    }
  }

  #isMeeting(entry: Entry): boolean {
    return this.#swiss ? entry.kind === 'played' : isMatch(entry);
  }

  #meetings(card: Scorecard): Entry[] {
    return card.entries.filter((entry) => this.#isMeeting(entry));
  }

  /** In a Swiss an unplayed round counts as a match against someone with the entrant's own points. */
  #contributions(card: Scorecard): Contribution[] {
    return card.entries.flatMap((entry) => {
      const { opponent, weight } = entry;
      if (this.#isMeeting(entry))
        return [{ value: this.#worth.get(opponent)?.points ?? 0, weight, voluntary: false }];
      if (!this.#swiss || entry.kind === 'pending') return [];
      return [{ value: Math.min(card.points, this.#capOn(entry)), weight, voluntary: isVoluntary(entry) }];
    });
  }

  /**
   * Article 16.4 of 2026: that imagined opponent has at most the scheduled opponent's adjusted points after a
   * forfeit, and otherwise at most a draw in every round.
   */
  #capOn({ kind, opponent }: Entry): number {
    if (!this.#capsUnplayed) return Infinity;
    return kind === 'forfeit' ? (this.#worth.get(opponent)?.points ?? 0) : this.#draw * this.#rounds.size;
  }

  /** Points against the others who are level, once all have met. In a Swiss, also for one who has beaten them all. */
  #headToHead(level: readonly Scorecard[]): number[] {
    const ids = new Set<string | null>(level.map(({ entrant }) => entrant.id));
    const mutual = level.map((card) => this.#meetings(card).filter(({ opponent }) => ids.has(opponent)));
    const hasMetAll = (met: readonly Entry[]): boolean =>
      new Set(met.map(({ opponent }) => opponent)).size === ids.size - 1;
    const allMet = mutual.every(hasMetAll);
    const counts = (met: readonly Entry[]): boolean =>
      allMet || (this.#rewardsBeatingAll && hasMetAll(met) && met.every(({ weight }) => weight === 1));
    return mutual.map((met) => (counts(met) ? total(met.map(({ points }) => points)) : 0));
  }
}

/**
 * Byes and absences after an entrant's last appearance count as draws, so that dropping out does not hurt their
 * opponents.
 */
function adjustedPoints({ entries }: Scorecard, draw: number): number {
  const lastPresent = entries.findLastIndex((entry) => !isVoluntary(entry));
  return total(
    entries.map(({ kind, points }, index) => (index > lastPresent && kind !== 'forfeit' ? draw : points)),
  );
}
