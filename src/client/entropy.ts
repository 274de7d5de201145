import { randomHex } from './digest.ts';
import { UmpireError } from './error.ts';
import type { CallOptions, Methods } from './methods.ts';
import type { Input, Output } from './types.ts';

function refusesEntropy(error: unknown): boolean {
  return error instanceof UmpireError && error.problem.errors?.[0]?.pointer === '/entropy';
}

/** Adds unguessable entropy to each command that can take it: a `deploy`, and a side's next after the deal is renewed. */
export class EntropyGiver {
  /** By game, the sides whose entropy the last reply asked for. */
  private readonly wanted = new Map<string, readonly string[]>();
  /** By Idempotency-Key, so that a retry sends the same entropy, or the same lack of it, and is the same request. */
  private readonly sent = new Map<string, string | undefined>();

  /** Takes note of a reply about a game, and returns it. A service before 0.3.0 never asks. */
  note<Reply extends { readonly entropyWanted?: readonly string[] }>(gameId: string, reply: Reply): Reply {
    if (reply.entropyWanted?.length) this.wanted.set(gameId, reply.entropyWanted);
    else this.wanted.delete(gameId);
    return reply;
  }

  async play(send: Methods['play'], input: Input<'play'>, options: CallOptions): Promise<Output<'play'>> {
    const { gameId, side } = input;
    if (input.entropy !== undefined) return this.note(gameId, await send(input, options));

    const { idempotencyKey = randomHex() } = options;
    const isWanted = input.command?.type === 'deploy' || this.wanted.get(gameId)?.includes(side) === true;
    const fresh = isWanted ? randomHex() : undefined;
    const entropy = this.sent.has(idempotencyKey) ? this.sent.get(idempotencyKey) : fresh;
    if (entropy !== undefined || options.idempotencyKey !== undefined) this.sent.set(idempotencyKey, entropy);
    if (entropy === undefined) return this.note(gameId, await send(input, options));

    const keyed = { ...options, idempotencyKey };
    const played = await send({ ...input, entropy }, keyed).catch((error: unknown) => {
      if (!refusesEntropy(error)) throw error;
      // The side has given its entropy meanwhile, from another device.
      this.sent.set(idempotencyKey, undefined);
      return send(input, keyed);
    });
    return this.note(gameId, played);
  }
}
