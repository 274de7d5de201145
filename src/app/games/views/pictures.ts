import { LRUCache } from 'lru-cache';
import { sha256 } from '../../../engine/record/digest.ts';
import { Threads } from '../../concurrency/threads.ts';
import { rateLimited } from '../../operations/problem.ts';
import type rasterise from './rasterise.ts';

const RASTERISE = new URL('rasterise', import.meta.url);
const CACHE_BYTES = 4_000_000;
const MAX_WAITING = 32;
const RETRY_SECONDS = 5;

/** Makes PNGs, which anyone may ask for. They have one thread of their own, so that no other work waits behind them. */
export class Pictures {
  private readonly thread = new Threads({ count: 1 });
  /** Both are keyed by a hash of the SVG, so nothing in them can go stale. */
  private readonly made = new LRUCache<string, string>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (png) => png.length,
  });
  private readonly waiting = new Map<string, Promise<string>>();

  /** In base64. */
  async png(svg: string): Promise<string> {
    const key = sha256(svg);
    const known = this.made.get(key) ?? this.waiting.get(key);
    if (known) return known;
    if (this.waiting.size >= MAX_WAITING)
      throw rateLimited(
        `The limit is ${MAX_WAITING} pictures waiting to be drawn. Try again shortly, or ask for board.svg.`,
        RETRY_SECONDS,
      );
    const drawing = this.thread.run<typeof rasterise>(RASTERISE, svg);
    this.waiting.set(key, drawing);
    const png = await drawing.finally(() => this.waiting.delete(key));
    this.made.set(key, png);
    return png;
  }

  close(): Promise<void> {
    return this.thread.close();
  }
}
