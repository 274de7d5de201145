import type { z } from 'zod';
import type { Fault } from '../../validation/faults.ts';
import type { Refusal } from './refusal.ts';
import type { Position, Shapes, Step } from './ruleset.ts';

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

/**
 * How a game is played by post: a side leaves a plan, and the service plays it. `since` is all that happened after
 * they left it, so a plan keeps no cursor, and a crash cannot lose its place.
 */
export interface Planner<T extends Shapes = Shapes> {
  readonly schema: z.ZodObject & z.ZodType<T['plan']>;
  faults(position: Position<T>, side: string, plan: T['plan']): Fault[];
  /** For a plan with no faults. They refuse nothing, since the table may change before a step's moment. */
  warnings(position: Position<T>, side: string, plan: T['plan']): PlanWarning[];
  progress(side: string, plan: T['plan'], since: readonly Step<T>[]): PlanProgress;
  /** The legal command that a plan still in force makes, when it is `side`'s move. */
  next(now: Position<T>, side: string, plan: T['plan'], since: readonly Step<T>[]): T['command'];
}
