import { LRUCache } from 'lru-cache';
import type { Game } from '../../engine/game/game.ts';
import { sha256 } from '../../engine/record/digest.ts';
import type { Database } from '../../store/database.ts';
import { readSeeds } from '../../store/log/events.ts';

/** A game has one more seed stored for each time that its deal was renewed. This is the one with `commitment`. */
export function seedFor(commitment: string | null, stored: readonly string[] = []): string | undefined {
  return stored.find((seed) => sha256(seed) === commitment);
}

/** Holds seeds apart from games, so that nothing that presents a game can reach one. */
export class Seeds {
  private readonly byCommitment = new LRUCache<string, string>({ max: 20_000 });

  constructor(private readonly database: Database) {}

  /** Null in a reported game. */
  async of(game: Game): Promise<string | null> {
    const { commitment } = game;
    if (commitment === null) return null;
    const seed = this.byCommitment.get(commitment) ?? (await this.read(game));
    if (seed === undefined) throw new Error(`Game ${game.id} has lost its seed.`);
    this.byCommitment.set(commitment, seed);
    return seed;
  }

  private async read({ id, commitment }: Game): Promise<string | undefined> {
    return seedFor(commitment, (await readSeeds(this.database.prisma, [id])).get(id));
  }
}
