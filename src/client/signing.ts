import { digestOf, randomHex } from './digest.ts';
import { problemOf, UmpireError } from './error.ts';
import type { CallOptions, Methods } from './methods.ts';
import { publicKeyOf, signStatement, type SigningKey } from './signing-key.ts';
import type { Input, Schemas } from './types.ts';

type Game = Schemas['Game'];
type Signed = 'createGame' | 'forkGame' | 'takeSeat' | 'rematch' | 'play' | 'undo';

/** These come once in a game, so a second signature gives the service nothing that it could use twice. */
const ONCE = ['deploy', 'concede'];
const MOST_ATTEMPTS = 5;

const isStale = (error: unknown): boolean => error instanceof UmpireError && error.code === 'stale-seq';

/** Signing for any other point would let the service move the command there. */
function requirePoint({ seq }: Game, expectedSeq: number | undefined): void {
  if (expectedSeq === undefined || expectedSeq === seq) return;
  throw new UmpireError({ ...problemOf(409, 'stale-seq', `The latest event is number ${seq}.`), seq });
}

/** The methods that give each seat the key as it is taken, and sign what it does. */
export function signingMethods(plain: Methods, key: SigningKey): Pick<Methods, Signed> {
  const publicKey = publicKeyOf(key);
  /** By Idempotency-Key, so that a retry is the same request, and is never signed for a second point. */
  const sent = new Map<string, object>();

  const keyed = (seats: Input<'createGame'>['seats']): Pick<Input<'createGame'>, 'seats'> =>
    seats ? { seats: seats.map((seat) => (seat.player === 'me' ? { publicKey, ...seat } : seat)) } : {};

  const signature = ({ id: gameId, seq, hash }: Game, side: string, action: string): string =>
    signStatement(key, { gameId, seq, hash, side, action });

  async function send<Request extends object, Answer>(
    method: (input: Request, options: CallOptions) => Promise<Answer>,
    sign: () => Promise<Request>,
    { idempotencyKey: given, signal }: CallOptions,
  ): Promise<Answer> {
    const idempotencyKey = given ?? randomHex();
    const request = (sent.get(idempotencyKey) as Request | undefined) ?? (await sign());
    sent.set(idempotencyKey, request);
    try {
      const answer = await method(request, { idempotencyKey, signal });
      if (given === undefined) sent.delete(idempotencyKey);
      return answer;
    } catch (error) {
      // A refusal uses no key.
      if (error instanceof UmpireError && error.status >= 400 && error.status < 500)
        sent.delete(idempotencyKey);
      throw error;
    }
  }

  async function signedCommand(input: Input<'play'>, { signal }: CallOptions): Promise<Input<'play'>> {
    const { gameId, side, command, entropy = null, cards = [], dice = [], expectedSeq } = input;
    let game = await plain.game({ id: gameId }, { signal });
    requirePoint(game, expectedSeq);
    // A competition seats its players itself.
    if (game.seats.some((seat) => seat.side === side && seat.publicKey !== publicKey)) {
      const before = game.seq;
      game = await plain.addSeatKey({ gameId, side, publicKey }, { signal });
      requirePoint(game, before + 1);
    }
    const salt = randomHex(16);
    const action = digestOf({ salt, command, entropy, cards, dice });
    return { ...input, expectedSeq: game.seq, salt, signature: signature(game, side, action) };
  }

  async function signedUndo(input: Input<'undo'>, { signal }: CallOptions): Promise<Input<'undo'>> {
    const game = await plain.game({ id: input.gameId }, { signal });
    requirePoint(game, input.expectedSeq);
    const seat = game.seats.find((each) => each.publicKey === publicKey);
    return seat ? { ...input, signature: signature(game, seat.side, 'undo') } : input;
  }

  return {
    createGame: (input, options) => plain.createGame({ ...input, ...keyed(input.seats) }, options),
    forkGame: (input, options) => plain.forkGame({ ...input, ...keyed(input.seats) }, options),
    takeSeat: (input, options) => plain.takeSeat(input.bot ? input : { publicKey, ...input }, options),
    rematch: (input, options) => plain.rematch({ publicKey, ...input }, options),
    undo: (input, options = {}) => send(plain.undo, () => signedUndo(input, options), options),
    async play(input, options = {}) {
      for (let attempt = 1; ; attempt++) {
        try {
          return await send(plain.play, () => signedCommand(input, options), options);
        } catch (error) {
          const mayFollow = input.expectedSeq === undefined && ONCE.includes(input.command.type);
          if (!isStale(error) || !mayFollow || attempt === MOST_ATTEMPTS) throw error;
        }
      }
    },
  };
}
