/** What a reported command must supply next. */
export type Needs = { kind: 'card'; deck: string } | { kind: 'die'; sides: number };

/** Why a command cannot be played. */
export interface Refusal {
  /** Stable and kebab-case, such as `no-line-of-sight`. */
  readonly code: string;
  /** The number of the rule that refuses it. Refusals of reported cards and dice have none. */
  readonly rule?: string;
  /** A sentence that a player could read. */
  readonly detail: string;
  readonly needs?: Needs;
  /** What the card or die that is needed is for. */
  readonly purpose?: string;
  /** Whose card or die it is, and against whom, as a sentence. */
  readonly occasion?: string;
  /** The decks that the rules shuffle just before it. Absent when there are none. */
  readonly shuffle?: readonly string[];
}

export function refuse(code: string, rule: string, detail: string): Refusal {
  return { code, rule, detail };
}
