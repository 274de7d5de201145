import { errorOf, strangeReply, UmpireError, unreachable } from './error.ts';
import type { HttpRequest } from './request.ts';

export interface Transport {
  readonly fetch: typeof fetch;
  readonly retries: number;
  readonly timeoutMs: number;
}

/** One request and its reply. A dead connection looks just like a quiet one, so every wait has a timeout. */
export class Exchange {
  private readonly controller = new AbortController();

  constructor(
    private readonly transport: Transport,
    private readonly signal: AbortSignal | undefined,
  ) {
    signal?.addEventListener('abort', this.close);
  }

  readonly close = (): void => {
    this.signal?.removeEventListener('abort', this.close);
    this.controller.abort();
  };

  /** Gives the reply if it is a success, of the type that was asked for. */
  async send({ url, ...init }: HttpRequest): Promise<Response> {
    // A browser's `fetch` refuses to be called as a method of another object.
    const { fetch } = this.transport;
    const response = await this.timed(fetch(url, { ...init, signal: this.controller.signal }));
    if (!response.ok) throw await this.timed(errorOf(response));
    if (response.status !== 204 && !response.headers.get('content-type')?.startsWith(init.headers.accept))
      throw new UmpireError(strangeReply(response));
    return response;
  }

  async timed<Value>(step: Promise<Value>): Promise<Value> {
    const { timeoutMs } = this.transport;
    const timer = setTimeout(() => this.controller.abort(new Error(`silent for ${timeoutMs} ms`)), timeoutMs);
    try {
      return await step;
    } catch (cause) {
      this.signal?.throwIfAborted();
      throw unreachable(cause);
    } finally {
      clearTimeout(timer);
    }
  }
}
