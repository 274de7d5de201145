import type { z } from 'zod';
import { parse } from '../../validation/faults.ts';
import type { Chance } from '../chance/chance.ts';
import { deadlineOf, timeOut } from '../game/clock.ts';
import { decide, ENTROPY_RULE, entropySchema, takesEntropy, type DecisionOrRefusal } from '../game/decide.ts';
import { commonEvents, isEvent, type DataOf, type Fact, type LoggedEvent } from '../game/events.ts';
import type { Game } from '../game/game.ts';
import { renewDeal, type Renewal } from '../game/renewal.ts';
import { addKey, cancel, declineSeat, mayBeWithdrawn, takeSeat } from '../game/seats.ts';
import { unsalted } from '../game/secrets.ts';
import { EventWriter } from '../game/table.ts';
import { declineUndo, undo } from '../game/undo.ts';
import { isObject } from '../record/record.ts';
import { isPublicKey } from '../signing/keys.ts';
import { actionOf, flawInSignature, UNDO, type Choice } from '../signing/seat-signatures.ts';
import type { KnownSeeds } from './dealer.ts';
import { isHidden } from './difference.ts';
import { DIGEST } from './links.ts';
import type { Ruling } from './opening.ts';
import { faultText, messageOf, quoted } from './quoting.ts';

/** The game as replay has it, and the recorded event that starts whatever was done next. */
export interface Occasion {
  readonly game: Game;
  readonly event: LoggedEvent;
  readonly chance: Chance;
  /** True in a fork, until `forked`. */
  readonly inheriting: boolean;
  readonly seeds: KnownSeeds;
}

const declaredSchema = commonEvents.declared.extend({ entropy: entropySchema.optional() });

/** Replays the action that the event records, through the engine. */
export function rulingOn(occasion: Occasion): Ruling {
  const { event, inheriting } = occasion;
  const given = <Data>(schema: z.ZodType<Data>, rule: (occasion: Occasion, data: Data) => Ruling): Ruling => {
    const data = parse(schema, event.data);
    return data.faults ? faultText(data.faults, ['data']) : rule(occasion, data.value);
  };
  if (event.type === 'declared') return given(declaredSchema, declared);
  if (event.type === 'forked') return given(commonEvents.forked, forked);
  if (inheriting) return `only commands come before "forked", and this is ${quoted(event.type)}`;
  if (event.type === 'seat-taken') return given(commonEvents['seat-taken'], seatTaken);
  if (event.type === 'key-added') return given(commonEvents['key-added'], keyAdded);
  if (event.type === 'seat-declined') return given(commonEvents['seat-declined'], seatDeclined);
  if (event.type === 'game-cancelled') return given(commonEvents['game-cancelled'], cancelled);
  if (event.type === 'undo-requested' || event.type === 'command-undone')
    return given(commonEvents[event.type], signedUndo);
  if (event.type === 'undo-declined') return given(commonEvents['undo-declined'], undoStep(declineUndo));
  if (event.type === 'deal-renewed') return given(commonEvents['deal-renewed'], dealRenewed);
  if (event.type === 'timed-out') return timedOut(occasion);
  return `nothing before it calls for ${quoted(event.type)}`;
}

function declared({ game, event, chance, inheriting }: Occasion, data: DataOf<'declared'>): Ruling {
  const { side, entropy } = data;
  if (game.status !== 'active' && !inheriting) return 'a command is declared before every seat is taken';
  const seat = game.seats.find((each) => each.side === side);
  if (!seat) return `${quoted(side)} is not a side of this game`;
  // The service runs the bots and knows the seed, so with their entropy it could choose the cards.
  if (seat.bot && entropy !== undefined) return 'a bot may not give entropy';

  const whole = isObject(data.command) ? { ...data.command, ...unsalted(event) } : data.command;
  const command = parse(game.ruleset.schemas.command, whole);
  if (command.faults) return faultText(command.faults, ['data', 'command']);
  if (entropy !== undefined && !takesEntropy(game, side, command.value)) return `entropy ${ENTROPY_RULE}`;

  const { signature } = data;
  const salt = event.secret?.salt ?? '';
  const signed = signature === undefined ? undefined : { signature, salt };
  const verdict = decide(game, { side, command: command.value, entropy, signed }, chance, event.at);
  if (verdict.refusal) {
    const { rule, code, detail } = verdict.refusal;
    return `the rules refuse this command (${rule ?? code}): ${messageOf(detail)}`;
  }
  // Replay stops at a hidden secret, and the signature cannot be matched without it.
  if (signed && seat.publicKey && isHidden(event)) return verdict;
  const reported = game.setup.chance === 'reported' ? chanceIn(verdict.facts) : {};
  const action = (): string => actionOf({ salt, command: command.value, entropy, ...reported });
  return flawInSignature(game, side, signature, action) ?? verdict;
}

function chanceIn(facts: readonly Fact[]): Pick<Choice, 'cards' | 'dice'> {
  return {
    cards: facts.flatMap((fact) =>
      isEvent(fact, 'card-flipped') ? (fact.data.card ?? fact.secret?.card ?? []) : [],
    ),
    dice: facts.flatMap((fact) => (isEvent(fact, 'die-rolled') ? fact.data.face : [])),
  };
}

function keyAdded({ game, event }: Occasion, { side, publicKey }: DataOf<'key-added'>): Ruling {
  const seat = game.seats.find((each) => each.side === side);
  if (seat?.status !== 'taken' || seat.bot) return `no player has taken the ${quoted(side)} seat`;
  if (seat.publicKey !== undefined) return `the ${quoted(side)} seat has a key already`;
  return isPublicKey(publicKey)
    ? addKey(game, side, publicKey, event.at)
    : 'its key is not an Ed25519 public key';
}

function signedUndo(occasion: Occasion, { side, signature }: DataOf<'undo-requested'>): Ruling {
  const why = flawInSignature(occasion.game, side, signature, () => UNDO);
  return why ?? undoStep((game, by, at) => undo(game, by, at, signature))(occasion, { side });
}

function forked({ game, event, inheriting }: Occasion, { parent }: DataOf<'forked'>): Ruling {
  if (!inheriting) return 'a game forks only once, and before any seat is taken';
  if (game.setup.rated || game.setup.competition !== null)
    return 'a fork is never rated, or part of a competition';
  if (parent.gameId === game.id || parent.seq < 1 || !DIGEST.test(parent.hash))
    return 'its parent is not an event of another game';
  const writer = new EventWriter(game, event.at);
  writer.write({ type: 'forked', data: { parent } });
  return writer;
}

function dealRenewed({ game, event, seeds }: Occasion, renewal: Renewal): Ruling {
  const { commitment, maskedSeed } = renewal;
  if (game.commitment === null) return 'a reported game has no deal to renew';
  if (!DIGEST.test(commitment ?? '')) return 'a renewed deal needs a commitment of 64 hex digits';
  if (commitment === game.commitment || game.pastCommitments.includes(commitment))
    return 'it commits to a seed that this game has already used';
  if (maskedSeed !== null && !DIGEST.test(maskedSeed)) return 'its masked seed is not 64 hex digits';
  if (maskedSeed !== null && seeds.has(commitment) && !seeds.has(game.commitment))
    return 'its masked seed does not match the commitment before it';
  return renewDeal(game, renewal, event.at);
}

function seatTaken({ game, event }: Occasion, sitter: DataOf<'seat-taken'>): Ruling {
  const { side, playerId, bot } = sitter;
  const seat = game.seats.find((each) => each.side === side);
  if (!seat) return `${quoted(side)} is not a side of this game`;
  if (seat.status === 'taken') return `the ${quoted(side)} seat is already taken`;
  if ((playerId === null) === (bot === null)) return 'a seat is taken by a player or by a bot, and not both';
  if (seat.status === 'reserved' && seat.playerId !== playerId)
    return `the ${quoted(side)} seat is reserved for another player`;
  if (bot && game.setup.chance !== 'seeded') return 'a bot cannot sit at a reported game';
  if (game.setup.rated && (bot || game.seats.some((other) => other !== seat && other.playerId === playerId)))
    return 'a rated game is between two different people';
  return takeSeat(game, sitter, event.at);
}

function seatDeclined({ game, event, chance }: Occasion, data: DataOf<'seat-declined'>): Ruling {
  const { side, playerId } = data;
  const seat = game.seats.find((each) => each.side === side);
  if (seat?.status !== 'reserved' || playerId === null || seat.playerId !== playerId)
    return `the ${quoted(side)} seat is not waiting for the player who declines it`;
  return declineSeat(game, side, playerId, chance.seed, event.at);
}

function cancelled({ game, event, chance }: Occasion, { reason }: DataOf<'game-cancelled'>): Ruling {
  if (reason === 'declined') return 'the game is cancelled as declined, but nobody declined a seat';
  if (reason === 'withdrawn' && !mayBeWithdrawn(game))
    return 'a game that has started cannot be withdrawn, unless only bots play it';
  if (reason === 'ruling' && game.setup.competition === null)
    return "only a competition's game can be cancelled by a ruling";
  return cancel(game, reason, chance.seed, event.at);
}

function undoStep(
  step: (game: Game, side: string, at: string) => DecisionOrRefusal,
): (occasion: Occasion, data: { side: string }) => Ruling {
  return ({ game, event }, { side }) => {
    if (!game.seats.some((seat) => seat.side === side)) return `${quoted(side)} is not a side of this game`;
    const outcome = step(game, side, event.at);
    if (!outcome.refusal) return outcome;
    return `the take-back is refused (${outcome.refusal.code}): ${messageOf(outcome.refusal.detail)}`;
  };
}

function timedOut({ game, event, chance }: Occasion): Ruling {
  const deadline = deadlineOf(game);
  if (deadline === null) return 'a side is timed out when no clock is running';
  const early = `the timeout is early, as the deadline was ${deadline}`;
  // A deadline past the year 9999 does not compare as text.
  if (Date.parse(event.at) < Date.parse(deadline)) return early;
  return timeOut(game, chance.seed, event.at) ?? early;
}
