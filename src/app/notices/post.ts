import { lookup } from 'node:dns/promises';
import http from 'node:http';
import https from 'node:https';
import { ForbiddenAddress, publicLookup, urlFault } from './destination.ts';

export const OUTCOMES = ['delivered', 'rejected', 'timed-out', 'unreachable', 'forbidden-address'] as const;

export interface Posted {
  readonly outcome: (typeof OUTCOMES)[number];
  readonly status: number | null;
  readonly detail: string;
}

export interface Post {
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | Buffer;
  readonly allowPrivate: boolean;
  /** Covers the whole request, from the DNS lookup to the reply's last header. */
  readonly timeoutMs: number;
}

/** Only the status is wanted, so none of a reply's body is read. Node's own client follows no redirect. */
function statusOf({ url, headers, body, allowPrivate }: Post, signal: AbortSignal): Promise<number> {
  return new Promise((resolve, reject) => {
    // Checked again here: an IP address skips the DNS check, and private addresses may have been disallowed since the
    // URL was stored.
    const fault = urlFault(url, allowPrivate);
    if (fault) throw new ForbiddenAddress(fault);
    const target = new URL(url);
    const guard = allowPrivate ? {} : { lookup: publicLookup(lookup) };
    (target.protocol === 'https:' ? https : http)
      .request(target, { method: 'POST', headers, agent: false, signal, ...guard }, (reply) => {
        resolve(reply.statusCode ?? 0);
        reply.destroy();
      })
      .on('error', reject)
      .on('close', () => reject(new Error('The connection closed with no reply.')))
      .end(body);
  });
}

function answered(status: number): Posted {
  const hundred = Math.floor(status / 100);
  const detail = `The receiver answered ${status}${hundred === 3 ? ', and redirects are not followed' : ''}.`;
  return { outcome: hundred === 2 ? 'delivered' : 'rejected', status, detail };
}

/** Makes one attempt, and never throws. */
export async function post(request: Post): Promise<Posted> {
  const signal = AbortSignal.timeout(request.timeoutMs);
  try {
    return answered(await statusOf(request, signal));
  } catch (error) {
    if (error instanceof ForbiddenAddress)
      return { outcome: 'forbidden-address', status: null, detail: error.message };
    if (signal.aborted)
      return { outcome: 'timed-out', status: null, detail: `No reply came in ${request.timeoutMs} ms.` };
    const why = error instanceof Error && 'code' in error ? ` (${String(error.code)})` : '';
    return { outcome: 'unreachable', status: null, detail: `The connection failed${why}.` };
  }
}
