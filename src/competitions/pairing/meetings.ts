import type { Competition } from '../competition.ts';
import { meeting, type Pairing } from './pairing.ts';

/** Counts how often each two entrants have met. A match counts from when it is paired, whatever its result. */
export class Meetings {
  readonly #hosted = new Map<string, Map<string, number>>();
  readonly #legs: number;

  constructor({ matches, settings }: Competition) {
    this.#legs = settings.legs ?? 1;
    for (const { home, away } of matches.values()) if (away !== null) this.#count(home, away);
  }

  /** True while two entrants have met fewer times than there are legs. */
  areDue(one: string, other: string): boolean {
    return this.#times(one, other) + this.#times(other, one) < this.#legs;
  }

  /** Counts one more meeting, and gives its pairing. The sides are swapped if `home` was at home last time. */
  book(home: string, away: string): Pairing {
    if (this.#times(home, away) > this.#times(away, home)) return this.book(away, home);
    this.#count(home, away);
    return meeting(home, away);
  }

  #times(home: string, away: string): number {
    return this.#hosted.get(home)?.get(away) ?? 0;
  }

  #count(home: string, away: string): void {
    const visitors = this.#hosted.get(home) ?? new Map<string, number>();
    this.#hosted.set(home, visitors.set(away, this.#times(home, away) + 1));
  }
}
