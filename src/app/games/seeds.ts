import { LRUCache } from 'lru-cache';
import type { Game } from '../../engine/game/game.ts';
import type { Database } from '../../store/database.ts';
import { readSeed } from '../../store/log/events.ts';

/** Holds seeds apart from games, so that nothing that presents a game can reach one. */
export class Seeds {
  private readonly byCommitment = new LRUCache<string, string>({ max: 20_000 });

  constructor(private readonly database: Database) {}

  /** Null in a reported game. */
  async of(game: Game): Promise<string | null> {
    const { commitment } = game.setup;
    if (commitment === null) return null;
    const seed = this.byCommitment.get(commitment) ?? (await readSeed(this.database.prisma, game.id));
    if (seed === undefined) throw new Error(`Game ${game.id} has lost its seed.`);
    this.byCommitment.set(commitment, seed);
    return seed;
  }
}
