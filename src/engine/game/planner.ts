import type { Refusal } from './refusal.ts';

/** Why a step of a plan, counted from 0, would be skipped as things stand. */
export interface PlanWarning extends Pick<Refusal, 'code' | 'rule' | 'detail'> {
  readonly step: number;
}

/** What became of one step of a plan, at event `seq`. */
export interface StepResult extends Partial<Pick<Refusal, 'code' | 'rule'>> {
  readonly outcome: 'played' | 'skipped';
  readonly seq: number;
  readonly detail: string;
}

/** Why a plan stopped, at event `seq`. */
export interface PlanStop {
  readonly code: string;
  readonly seq: number;
  readonly detail: string;
}

export interface PlanProgress {
  /** One for each step, in order. It is undefined for a step that was not reached. */
  readonly results: readonly (StepResult | undefined)[];
  /** Set once the plan is spent and the player must be asked. */
  readonly stop?: PlanStop | undefined;
}
