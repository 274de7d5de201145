import { z } from 'zod';
import { FULL_DECK, type Card } from '../../engine/cards.ts';
import { remainingIn } from '../../engine/ruleset.ts';
import type { Command } from './commands.ts';
import { COMBAT_DECK } from './decks.ts';
import type { Volley } from './events.ts';
import { BEST_BOOST, boostOf } from './hand.ts';
import { choose, Matchings } from './matchings.ts';
import type { Position } from './shapes.ts';
import { unitNamed } from './state.ts';
import { volleyOf } from './volley.ts';

export const oddsSchema = z
  .strictObject({
    casualties: z
      .array(z.number())
      .describe('The chance that the target loses no men, one man, and so on up to all. They sum to 1.'),
    misfire: z.number().describe('The chance of the black joker. It is part of the chance of no casualties.'),
    exact: z.boolean().describe('True when every possible deal was counted.'),
  })
  .meta({ id: 'GrasshoppersOdds', description: 'The odds of a volley, from the combat cards that remain.' });

export type Odds = z.infer<typeof oddsSchema>;

type Deal = Pick<Volley, 'attack' | 'fireCards' | 'hitOn' | 'defenceCards'>;

/** The odds of every volley from one deck, at a target of any size. Options share a few, so each is counted once. */
class Reckoner {
  private readonly matchings = new Map<number, Matchings>();
  private readonly counted = new Map<number, Odds>();

  constructor(private readonly deck: readonly Card[]) {}

  odds(deal: Deal): Odds {
    const { attack, fireCards, hitOn, defenceCards } = deal;
    const key = ((fireCards * 64 + defenceCards) * 16 + hitOn) * 2 + Number(attack === 'mortar');
    let odds = this.counted.get(key);
    if (!odds) this.counted.set(key, (odds = this.count(deal)));
    return odds;
  }

  private matchingsFor({ hitOn, fireCards, defenceCards }: Deal): Matchings {
    const known = this.matchings.get(hitOn);
    if (known && known.mostHits >= fireCards && known.mostBlacks >= defenceCards) return known;
    // With room to spare, as the same volley is about to be asked for with a boost, or against better cover.
    const mostHits = Math.max(fireCards + BEST_BOOST, known?.mostHits ?? 0);
    const mostBlacks = Math.max(defenceCards + 2, known?.mostBlacks ?? 0);
    const matchings = new Matchings(this.deck, hitOn, mostHits, mostBlacks);
    this.matchings.set(hitOn, matchings);
    return matchings;
  }

  /** A volley is decided by its hits and its black defence cards. The other cards only make up the numbers. */
  private count(deal: Deal): Odds {
    const { fireCards, defenceCards } = deal;
    const size = this.deck.length;
    const matchings = this.matchingsFor(deal);
    const misfires = Number(deal.attack !== 'mortar' && this.deck.includes('XB'));
    const blanks = size - matchings.hitters - matchings.blacks - misfires;
    const deals = choose(size, fireCards) * choose(size - fireCards, defenceCards);
    const misfire = (misfires * fireCards) / size;
    const casualties = new Array<number>(fireCards + 1).fill(0).fill(misfire, 0, 1);

    for (let hits = 0; hits <= Math.min(fireCards, matchings.hitters); hits++)
      for (let blacks = 0; blacks <= Math.min(defenceCards, matchings.blacks); blacks++) {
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
          casualties[unsaved] = (casualties[unsaved] ?? 0) + chance;
        }
      }
    return { casualties, misfire, exact: true };
  }
}

const reckoners = new WeakMap<readonly Card[], Reckoner>();

/** G5: a volley that the remaining cards cannot deal comes from all 54. */
function oddsFrom(remaining: readonly Card[], deal: Deal): Odds {
  const deck = remaining.length < deal.fireCards + deal.defenceCards ? FULL_DECK : remaining;
  let reckoner = reckoners.get(deck);
  if (!reckoner) reckoners.set(deck, (reckoner = new Reckoner(deck)));
  return reckoner.odds(deal);
}

/** G16: hits beyond the last of `men` are wasted. */
export function oddsOfVolley(remaining: readonly Card[], deal: Deal, men: number): Odds {
  const unlimited = oddsFrom(remaining, deal);
  const casualties = new Array<number>(men + 1).fill(0);
  unlimited.casualties.forEach((chance, unsaved) => {
    const lost = Math.min(unsaved, men);
    casualties[lost] = Math.min(1, (casualties[lost] ?? 0) + chance);
  });
  return { ...unlimited, casualties };
}

/** The mean of what a volley's unsaved hits are worth. */
export function meanWorth(
  remaining: readonly Card[],
  deal: Deal,
  worth: (unsaved: number) => number,
): number {
  return oddsFrom(remaining, deal).casualties.reduce(
    (mean, chance, unsaved) => mean + chance * worth(unsaved),
    0,
  );
}

export function meanCasualties({ casualties }: Odds): number {
  return casualties.reduce((mean, chance, men) => mean + chance * men, 0);
}

export function odds({ state, decks }: Position, command: Command): Odds | null {
  if (command.type !== 'fire') return null;
  const target = unitNamed(state, command.target);
  const volley = volleyOf(state.ground, unitNamed(state, command.unit), target, boostOf(command.boost));
  return oddsOfVolley(remainingIn(decks, COMBAT_DECK), volley, target.men);
}
