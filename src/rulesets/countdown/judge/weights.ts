/** The judge's fitted numbers. Each is positive, so the fit sets how much a thing matters, and never which way. */
export interface Weights {
  /** How much of a man's best attack comes off: in this turn, and in a later one if he stays as he is. */
  readonly fireNow: number;
  readonly fireLater: number;
  /** How well a target who moves before that attack avoids it. */
  readonly evasion: number;
  /** How much the attacks that the table shows are worth less, for each side that has yet to deploy. */
  readonly redeployment: number;
  /** How often a man is shot before he fires, and how much it helps to have the move, or the initiative. */
  readonly forestalled: number;
  readonly move: number;
  readonly initiative: number;
  /** The kills in a turn by a man who runs to find a target. */
  readonly fireAtLarge: number;
  /** How much more he finds by running after the enemy has acted. */
  readonly lastWord: number;
  /** How much he finds less for each run's length that he is from the enemy. */
  readonly remoteness: number;
  /** How much safer a man is from such fire in cover, and far from the enemy. */
  readonly shelter: number;
  readonly distance: number;
  /** How much of a run's length a man makes towards an objective in each turn, and how much that varies. */
  readonly pace: number;
  readonly paceSpread: number;
  /** The odds against a man going to an objective: at all, for each run's length to it, and for the time left. */
  readonly reluctance: number;
  readonly longWay: number;
  readonly wandering: number;
  /** In place of `longWay`, when he has one run left. */
  readonly lastRun: number;
  /** How quickly a contested objective falls to the side with more men there. */
  readonly contest: number;
  /** In points: what each activation but a man's last is worth, beyond the attacks and objectives that are in view. */
  readonly activation: number;

  /** In points, for each man: what it is worth to deploy second, and to be the only side that has yet to. */
  readonly answering: number;
  readonly deploying: number;
  /** The variance of the final lead: from deaths, from what follows from them, and from the objectives. */
  readonly deathVariance: number;
  readonly knockOnVariance: number;
  readonly prizeVariance: number;
  readonly contestVariance: number;
  readonly laterPrizeVariance: number;
  /** The power to which a side's chance of being wiped out is raised, since its men do not die independently. */
  readonly wipeOut: number;
}
