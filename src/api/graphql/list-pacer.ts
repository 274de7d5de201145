import { pause } from '../../app/concurrency/pace.ts';

/** A reply with no more items than this is made at once, so that its relations are loaded together. */
const ITEMS_AT_ONCE = 1200;
const ITEMS_A_SLICE = 100;

/**
 * GraphQL completes every value that it has without a break. So once a reply is long, this gives it the rest of its
 * lists as promises, and keeps them a slice at a time.
 */
export class ListPacer {
  private room = ITEMS_AT_ONCE;
  private latest: Promise<void> | undefined;

  pace(items: readonly unknown[]): readonly unknown[] | Promise<readonly unknown[]> {
    if (items.length === 0 || (!this.latest && (this.room -= items.length) >= 0)) return items;
    if (items.length <= ITEMS_A_SLICE) return this.sliceFor(items.length).then(() => items);
    // Making their promises is a slice's work too.
    return this.sliceFor(ITEMS_A_SLICE).then(() => items.map((item) => this.sliceFor(1).then(() => item)));
  }

  /** Resolves when it is the turn of the next `count` items. */
  private sliceFor(count: number): Promise<void> {
    if (!this.latest || this.room < count) {
      this.room = ITEMS_A_SLICE;
      this.latest = this.latest?.then(pause) ?? pause();
    }
    this.room -= count;
    return this.latest;
  }
}
