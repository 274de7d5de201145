import type { LoggedEvent } from '../../../engine/game/events.ts';
import type { Review } from '../../../engine/review/result.ts';
import { reviewSteps, type PartReview } from '../../../engine/review/review.ts';
import { findRuleset } from '../../../rulesets/index.ts';

interface Task {
  readonly events: readonly LoggedEvent[];
  readonly moments: PartReview['moments'];
  readonly milliseconds: number;
}

/** Runs on a worker thread. It judges one more command at least, and stops at the first to end after its time is up. */
export default function judge({ events, moments, milliseconds }: Task): PartReview | { result: Review } {
  const stopAt = performance.now() + milliseconds;
  const steps = reviewSteps(events, findRuleset, moments);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return { result: step.value };
    if (performance.now() >= stopAt) return step.value;
  }
}
