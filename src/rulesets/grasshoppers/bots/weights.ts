/** What the tactician makes of things that do not score at once, in points. */
export const WEIGHTS = {
  /** What a squad man adds in each turn that he lives. */
  manPerTurn: 0.12,
  /** Losing the last unit loses the game. */
  lastUnit: 15,
  /** How much of an enemy's next volley comes again in later turns. */
  lastingThreat: 0.6,
  /** What killing an enemy is worth for each of its fire cards, even if it has no target yet. */
  latentThreat: 0.1,
  /** The share of an objective's points that is won by clearing its holder. */
  clearing: 0.4,
  /** The share of next turn's best volley that counts now. */
  nextVolley: 0.5,
  /** The share of that which is left for each square that the target is out of reach. */
  outOfReach: 0.6,
  /** Cover and ammunition, against an enemy that has not appeared yet. */
  defenceCard: 0.1,
  lowAmmo: 0.4,
  /** The steps that a unit can count on in a turn, and the share of an objective that each step to it costs. */
  pace: 1.3,
  step: 0.06,
  /** What a fire mission is worth keeping, while there are turns to use it in. */
  fireMission: 2,
  /** What a card that could give another unit an order is worth keeping. */
  orderCard: 0.4,
  reservePerTurn: 1,
};
