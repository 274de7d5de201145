import type { ExecutionResult } from 'graphql';
import { tooLarge } from '../../app/operations/problem.ts';
import type { Logger } from '../../app/services.ts';
import { jsonOf } from '../http/json.ts';
import { MEGABYTE } from '../http/problems.ts';
import { presentResult } from './errors.ts';

const MAX_MEGABYTES = 32;

/** The JSON of a result. A document's cost is only an estimate of this, so its real size has a bound too. */
export async function replyJson(result: ExecutionResult, log: Logger): Promise<string | Buffer> {
  const json = await jsonOf(presentResult(result, log));
  if (json.length <= MAX_MEGABYTES * MEGABYTE) return json;
  throw tooLarge(
    `The document was run, but the limit for its reply is ${MAX_MEGABYTES} MB. Ask for less at once.`,
  );
}
