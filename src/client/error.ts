import type { Schemas } from './types.ts';

export type Problem = Schemas['Problem'];

/** A request that failed. `code` is stable, and `message` is for a player to read. */
export class UmpireError extends Error {
  override readonly name = 'UmpireError';
  /** The problem's code, or `unreachable` when no answer came from the service. */
  readonly code: string;
  /** The HTTP status, or 0 when there was none. */
  readonly status: number;
  /** Seconds to wait, when the service said. */
  readonly retryAfter: number | undefined;
  /** The key that a write went with. After `unavailable` or `unreachable`, send it again to learn the outcome. */
  idempotencyKey: string | undefined;

  constructor(
    /** All that the service said, such as `rule`, `errors`, `needs` or `seq`. */
    readonly problem: Problem,
    more: ErrorOptions & { retryAfter?: number | undefined } = {},
  ) {
    super(problem.detail, more);
    this.code = problem.code;
    this.status = problem.status;
    this.retryAfter = more.retryAfter;
  }
}

export function problemOf(status: number, code: string, detail: string): Problem {
  return { title: code, status, code, detail };
}

export function unreachable(cause: unknown): UmpireError {
  const why = cause instanceof Error ? (cause.cause instanceof Error ? cause.cause : cause).message : '';
  const detail = `No answer came from the service${why && ` (${why})`}.`;
  return new UmpireError(problemOf(0, 'unreachable', detail), { cause });
}

function isProblem(body: unknown): body is Problem {
  return body instanceof Object && 'code' in body && 'detail' in body && 'status' in body;
}

/** `Retry-After` is a number of seconds, or a date. */
function secondsOf(header: string | null): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(seconds, 0);
}

/** For a reply that the service did not write, such as a gateway's error page. */
export function strangeReply({ status }: Response): Problem {
  return problemOf(
    status,
    'unreachable',
    `Something other than the service answered, with status ${status}.`,
  );
}

export async function errorOf(response: Response): Promise<UmpireError> {
  const { headers } = response;
  const text = await response.text();
  const body: unknown = headers.get('content-type')?.includes('json') && text ? JSON.parse(text) : undefined;
  return new UmpireError(isProblem(body) ? body : strangeReply(response), {
    retryAfter: secondsOf(headers.get('retry-after')),
  });
}
