/** The judge's fitted numbers. Each is positive, so the fit sets how much a thing matters, and never which way. */
export interface Weights {
  /** The odds that a volley which is on offer in this turn is fired. */
  readonly fireNow: number;
  /** How much of an enemy's volley at its present target comes about, and how much less if that target can still act. */
  readonly harmNow: number;
  readonly evasion: number;
  /** The squad's kills in a later turn, for its firepower, and how much its orders and its range add. */
  readonly fire: number;
  readonly orders: number;
  readonly reach: number;
  /** How much of a volley low ammunition costs, beyond this turn. */
  readonly reloading: number;
  /** How much the squad's fire is wasted when few enemy men are within reach. */
  readonly scarcity: number;
  /** How much each step of distance puts off the squad's fire at an enemy that advances, and at one that holds. */
  readonly approach: number;
  readonly assault: number;
  /** How many steps nearer the enemy a spare action brings the squad. */
  readonly spareAction: number;
  /** How much each defence card protects an enemy, and a unit of the squad. */
  readonly theirCover: number;
  readonly ourCover: number;
  /** The enemy's kills in a later turn, for its firepower, how much its range adds, and how much distance puts them off. */
  readonly harm: number;
  readonly theirReach: number;
  readonly theirApproach: number;
  /** The men that the enemy's mortar kills in a turn, for each unit. */
  readonly shelling: number;
  /** The contacts that arrive in a turn. */
  readonly contacts: number;
  /** How many reserves arrive, and men are brought back, for each card that could pay. */
  readonly reinforcing: number;
  readonly healing: number;
  /** How much of a strike's kills a fire mission gains: in this turn, and in a later one. */
  readonly strikeNow: number;
  readonly strikeLater: number;
  /** The steps that a unit makes towards an objective in a turn, and how much that varies. */
  readonly pace: number;
  readonly paceSpread: number;
  /** The odds against a unit ending on an objective: for each step to it, for the squad's losses, and for a guard. */
  readonly longWay: number;
  readonly attrition: number;
  readonly guarded: number;
  /** The variance of the final score: from kills now and later, losses, objectives, and the error in expected kills. */
  readonly killNowVariance: number;
  readonly killVariance: number;
  readonly lossVariance: number;
  readonly prizeVariance: number;
  readonly errorVariance: number;
  readonly contactVariance: number;
  /** How much losses vary, for the chance that they take the whole squad. */
  readonly wipeOutVariance: number;
}
