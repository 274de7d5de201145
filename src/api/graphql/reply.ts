import type { ExecutionResult } from 'graphql';
import { tooLarge } from '../../app/operations/problem.ts';
import type { Logger } from '../../app/services.ts';
import { MEGABYTE } from '../http/problems.ts';
import { presentResult } from './errors.ts';

const MAX_MEGABYTES = 32;

/** The JSON of a result. A document's cost is only an estimate of this, so its real size has a bound too. */
export function replyText(result: ExecutionResult, log: Logger): string {
  const text = JSON.stringify(presentResult(result, log));
  if (text.length <= MAX_MEGABYTES * MEGABYTE) return text;
  throw tooLarge(
    `The document was run, but the limit for its reply is ${MAX_MEGABYTES} MB. Ask for less at once.`,
  );
}
