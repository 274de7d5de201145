import type { Card } from '../../../engine/chance/cards.ts';
import { memoize } from '../../../memoize.ts';
import type { Volley } from '../events.ts';
import { BEST_BOOST } from '../rules/hand.ts';
import type { SavingRules } from '../rules/saves.ts';
import type { Rules } from '../scenario/house-rules.ts';
import { choose, Matchings } from './matchings.ts';

export type Deal = Pick<Volley, 'attack' | 'fireCards' | 'hitOn' | 'defenceCards'>;

interface HitChances {
  /** The chance of no unsaved hits, of one, and so on. The first includes a misfire. */
  readonly unsaved: readonly number[];
  readonly misfire: number;
}

/** The odds of every volley from one deck, at a target of any size. Options share a few, so each is counted once. */
class VolleyCalculator {
  private readonly matchings = new Map<number, Matchings>();
  private readonly counted = new Map<number, HitChances>();

  constructor(
    private readonly rules: SavingRules,
    private readonly deck: readonly Card[],
  ) {}

  oddsOf(deal: Deal): HitChances {
    const { attack, fireCards, hitOn, defenceCards } = deal;
    const key = ((fireCards * 64 + defenceCards) * 16 + hitOn) * 2 + Number(attack === 'mortar');
    let chances = this.counted.get(key);
    if (!chances) this.counted.set(key, (chances = this.count(deal)));
    return chances;
  }

  private matchingsFor({ hitOn, fireCards, defenceCards }: Deal): Matchings {
    const known = this.matchings.get(hitOn);
    if (known && known.mostHits >= fireCards && known.mostBlacks >= defenceCards) return known;
    // With room to spare, as the same volley is about to be asked for with a boost, or against better cover.
    const mostHits = Math.max(fireCards + BEST_BOOST, known?.mostHits ?? 0);
    const mostBlacks = Math.max(defenceCards + 2, known?.mostBlacks ?? 0);
    const matchings = new Matchings(this.rules, this.deck, hitOn, mostHits, mostBlacks);
    this.matchings.set(hitOn, matchings);
    return matchings;
  }

  /** A volley is decided by its hits and its black defence cards. The other cards only make up the numbers. */
  private count(deal: Deal): HitChances {
    const { fireCards, defenceCards } = deal;
    const size = this.deck.length;
    const matchings = this.matchingsFor(deal);
    const misfires = Number(deal.attack !== 'mortar' && this.deck.includes('XB'));
    const blanks = size - matchings.hitters - matchings.blacks - misfires;
    const deals = choose(size, fireCards) * choose(size - fireCards, defenceCards);
    const misfire = (misfires * fireCards) / size;
    const chances = [misfire, ...new Array<number>(fireCards).fill(0)];

    for (let hits = 0; hits <= Math.min(fireCards, matchings.hitters); hits++)
      for (let blacks = 0; blacks <= Math.min(defenceCards, matchings.blacks); blacks++) {
        // The ways to make up both deals round one set of hits and one of black defence cards.
        let fillings = 0;
        // `fired` is how many of the other black cards are among the fire cards.
        const mostFired = Math.min(fireCards - hits, matchings.blacks - blacks);
        for (let fired = Math.max(0, fireCards - hits - blanks); fired <= mostFired; fired++) {
          const notBlack = size - matchings.blacks - (fireCards - fired);
          const misses = choose(matchings.blacks - blacks, fired) * choose(blanks, fireCards - hits - fired);
          fillings += misses * choose(notBlack, defenceCards - blacks);
        }
        if (fillings === 0) continue;
        for (let unsaved = Math.max(0, hits - blacks); unsaved <= hits; unsaved++) {
          const chance = (matchings.count(hits, blacks, unsaved) * fillings) / deals;
          chances[unsaved] = (chances[unsaved] ?? 0) + chance;
        }
      }
    return { unsaved: chances, misfire };
  }
}

/** Games share a full deck, so each has a calculator for each way of saving hits. */
const calculatorsFor = memoize((_deck: readonly Card[]) => new Map<number, VolleyCalculator>());

/** G5: a volley that the remaining cards cannot deal comes from the full deck. */
export function hitChancesOf(rules: Rules, remaining: readonly Card[], deal: Deal): HitChances {
  const deck = remaining.length < deal.fireCards + deal.defenceCards ? rules.fullDeck : remaining;
  const calculators = calculatorsFor(deck);
  const key = Number(rules.higherSavesFaces) * 2 + Number(rules.acesSaved);
  let calculator = calculators.get(key);
  if (!calculator) calculators.set(key, (calculator = new VolleyCalculator(rules, deck)));
  return calculator.oddsOf(deal);
}
