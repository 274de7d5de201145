import { quickRandom } from '../../src/engine/chance/chance.ts';

/** Seeded choices, for drawing a scenario. */
export class Draws {
  readonly #random: () => number;

  constructor(seed: string) {
    this.#random = quickRandom(seed);
  }

  /** To a tenth. */
  number(low: number, high: number): number {
    return Math.round(10 * (low + this.#random() * (high - low))) / 10;
  }

  whole(low: number, high: number): number {
    return low + Math.floor(this.#random() * (high - low + 1));
  }

  chance(probability: number): boolean {
    return this.#random() < probability;
  }

  one<Item>(items: readonly Item[]): Item {
    return items[this.whole(0, items.length - 1)];
  }

  /** From `low` to `high` things. */
  several<Item>(low: number, high: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: this.whole(low, high) }, (_, index) => make(index));
  }

  /** Each field is kept with that probability. */
  someOf<Fields extends object>(probability: number, fields: Fields): Partial<Fields> {
    return Object.fromEntries(
      Object.entries(fields).filter(() => this.chance(probability)),
    ) as Partial<Fields>;
  }
}
