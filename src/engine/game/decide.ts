import { z } from 'zod';
import { ChanceRefused, type Chance } from '../chance/chance.ts';
import { isEvent } from './events.ts';
import type { Game } from './game.ts';
import type { Refusal } from './refusal.ts';
import type { Shapes } from './ruleset.ts';
import { GameTable, type Decision } from './table.ts';

export const concedeSchema = z
  .strictObject({ type: z.literal('concede') })
  .meta({ id: 'Concede', description: 'Give the game up. It is legal at any time in an active game.' });

const MAX_ENTROPY = 128;

export const entropySchema = z
  .string()
  .refine((text) => text !== '' && [...text].length <= MAX_ENTROPY, `must be 1 to ${MAX_ENTROPY} characters`)
  .meta({
    description:
      'Unguessable text, mixed into the deal so that the service cannot choose it. It goes with `deploy`, or with any command of a side that is in `entropyWanted`.',
    minLength: 1,
    maxLength: MAX_ENTROPY,
  });

/** Entropy comes before the first card, and every game starts with `deploy`. A renewed deal takes it once more from each side. */
export function takesEntropy(game: Game, side: string, command: Shapes['command']): boolean {
  return command.type === 'deploy' || game.entropyWanted.includes(side);
}

export const ENTROPY_RULE =
  'goes only with a deploy command, or once from each side after the deal is renewed';

export interface Declaration<T extends Shapes = Shapes> {
  readonly side: string;
  readonly command: T['command'];
  readonly entropy?: string | undefined;
  /** From a seat with a key. The caller has checked it. */
  readonly signed?: { readonly signature: string; readonly salt: string } | undefined;
}

/** Why `side` may not make `command` now, if it may not. The caller has already checked seats and status. */
export function judge<T extends Shapes>(
  game: Game<T>,
  side: string,
  command: T['command'],
): Refusal | undefined {
  return command.type === 'concede' ? undefined : game.ruleset.check(game, side, command);
}

export type DecisionOrRefusal<T extends Shapes = Shapes> =
  (Decision<T> & { refusal?: undefined }) | { refusal: Refusal };

/** Plays one command. The server, `verify` and the simulator all come through here. */
export function decide<T extends Shapes>(
  game: Game<T>,
  declaration: Declaration<T>,
  chance: Chance,
  at: string,
): DecisionOrRefusal<T> {
  const refusal = judge(game, declaration.side, declaration.command);
  if (refusal) return { refusal };

  const table = new GameTable(game, chance, at);
  try {
    resolve(table, declaration);
  } catch (error) {
    if (error instanceof ChanceRefused) return { refusal: withContext(error.refusal, table) };
    throw error;
  }
  const leftover = chance.leftover?.();
  return leftover ? { refusal: leftover } : { game: table.game, facts: table.facts };
}

/** Adds what someone at a real table must know about the card or die that a command stopped for. */
function withContext<T extends Shapes>(refusal: Refusal, { game, facts }: Decision<T>): Refusal {
  if (refusal.purpose === undefined) return refusal;
  const lastDraw = facts.findLastIndex(({ type }) => type === 'card-flipped' || type === 'die-rolled');
  const shuffle = facts
    .slice(lastDraw + 1)
    .flatMap((fact) => (isEvent(fact, 'deck-shuffled') ? fact.data.deck : []));
  const occasion = game.ruleset.words.occasionOf?.(game.state, refusal.purpose, facts);
  const detail = [
    ...shuffle.map((deck) => `Shuffle now: all ${game.fullDeck.length} cards go back into the ${deck} deck.`),
    refusal.detail,
    ...(occasion === undefined ? [] : [occasion]),
  ].join(' ');
  return {
    ...refusal,
    detail,
    ...(occasion !== undefined && { occasion }),
    ...(shuffle.length > 0 && { shuffle }),
  };
}

function resolve<T extends Shapes>(
  table: GameTable<T>,
  { side, command, entropy, signed }: Declaration<T>,
): void {
  const { ruleset } = table.game;
  const sealed = ruleset.seal(command);
  const data = { side, command: sealed?.open ?? command, ...(entropy !== undefined && { entropy }) };
  // A signed command's salt is always secret, so that nobody can test guesses against its signature.
  if (signed)
    table.write({
      type: 'declared',
      data: { ...data, signature: signed.signature },
      secret: { ...sealed?.secret, salt: signed.salt },
    });
  else table.write({ type: 'declared', data, secret: sealed?.secret });

  if (command.type === 'concede') table.finish(ruleset.opponentOf(table.state, side), 'conceded');
  else ruleset.resolve(table, side, command);

  if (!table.over) table.askNext();
}
