import { UmpireError } from '../../client/index.ts';
import { isPassing } from '../../client/retry.ts';

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof UmpireError && error.code === code;
}

/** Whether the service has said no, so that asking again at once would be of no use. */
export function isFinal(error: unknown): boolean {
  return error instanceof UmpireError && error.status >= 400 && error.status < 500 && !isPassing(error);
}
