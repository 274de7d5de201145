import { FULL_DECK, isBlack, isJoker, valueOf, type Card } from '../../../engine/chance/cards.ts';
import { ACE, isHit, saversOf, type SavingRules } from '../rules/saves.ts';

const WIDTH = FULL_DECK.length + 1;

/** Pascal's triangle, row by row, as far as a whole deck. */
const PASCAL = new Float64Array(WIDTH * WIDTH);
for (let n = 0; n < WIDTH; n++)
  for (let k = 0; k <= n; k++) PASCAL[n * WIDTH + k] = k === 0 ? 1 : choose(n - 1, k - 1) + choose(n - 1, k);

/** The ways to pick `k` of `n` cards. */
export function choose(n: number, k: number): number {
  return k < 0 || k > n ? 0 : (PASCAL[n * WIDTH + k] ?? 0);
}

/**
 * Counts the pairs of a set of hits and a set of black cards from one deck, by how many hits G16 leaves unsaved.
 *
 * It takes the ranks from ace down. Any black card still unused then saves any hit that a higher card can,
 * and the number unused follows from the three counts, so those counts are all that need be carried from rank to rank.
 */
export class Matchings {
  /** How many cards of the deck would hit, and how many are black. */
  readonly hitters: number = 0;
  readonly blacks: number = 0;
  private ways: Float64Array;
  /** Where the next rank's counts go. */
  private spare: Float64Array;

  constructor(
    private readonly rules: SavingRules,
    deck: readonly Card[],
    hitOn: number,
    readonly mostHits: number,
    readonly mostBlacks: number,
  ) {
    this.ways = new Float64Array((mostHits + 1) * (mostHits + 1) * (mostBlacks + 1));
    this.spare = new Float64Array(this.ways.length);
    this.ways[0] = 1;
    const ranks = Array.from({ length: ACE + 1 }, (_, value) => ({ value, reds: 0, blacks: 0 }));
    for (const card of deck) {
      const rank = isJoker(card) ? undefined : ranks[valueOf(card)];
      if (rank && isBlack(card)) rank.blacks++;
      else if (rank && isHit(card, hitOn)) rank.reds++;
    }
    for (const { value, reds, blacks } of ranks.reverse()) {
      if (reds + blacks > 0) this.addRank(value, reds, blacks);
      this.hitters += reds;
      this.blacks += blacks;
    }
  }

  count(hits: number, blacks: number, unsaved: number): number {
    return this.ways[this.cell(hits, blacks, unsaved)] ?? 0;
  }

  private cell(hits: number, blacks: number, unsaved: number): number {
    return (hits * (this.mostBlacks + 1) + blacks) * (this.mostHits + 1) + unsaved;
  }

  private addRank(value: number, redsOfRank: number, blacksOfRank: number): void {
    const next = this.spare.fill(0);
    const savers = saversOf(this.rules, value);
    const { mostHits, mostBlacks } = this;
    for (let hits = Math.min(this.hitters, mostHits); hits >= 0; hits--)
      for (let blacks = Math.min(this.blacks, mostBlacks); blacks >= 0; blacks--)
        for (let unsaved = Math.max(0, hits - blacks); unsaved <= hits; unsaved++) {
          const ways = this.count(hits, blacks, unsaved);
          if (ways === 0) continue;
          const unused = savers === 'equal-or-higher' ? blacks - (hits - unsaved) : 0;
          for (let red = Math.min(redsOfRank, mostHits - hits); red >= 0; red--) {
            const withReds = ways * choose(redsOfRank, red);
            for (let black = Math.min(blacksOfRank, mostBlacks - blacks); black >= 0; black--) {
              const saved = savers === 'none' ? 0 : Math.min(red, black + unused);
              const cell = this.cell(hits + red, blacks + black, unsaved + red - saved);
              next[cell] = (next[cell] ?? 0) + withReds * choose(blacksOfRank, black);
            }
          }
        }
    this.spare = this.ways;
    this.ways = next;
  }
}
