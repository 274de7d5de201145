import type { Problem, ProblemKind } from '../../app/operations/problem.ts';

const STATUSES: Record<ProblemKind, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  refused: 422,
  'rate-limited': 429,
  unavailable: 503,
};

export function statusOf(problem: Problem): number {
  return STATUSES[problem.kind];
}
