import { z } from 'zod';
import type { DecisionOrRefusal } from '../../../engine/game/decide.ts';
import { keyOf, type Game } from '../../../engine/game/game.ts';
import { sidesHeldBy } from '../../../engine/game/seats.ts';
import * as engine from '../../../engine/game/undo.ts';
import { UNDO } from '../../../engine/signing/seat-signatures.ts';
import { mutation } from '../../operations/operation.ts';
import { seqSchema } from '../../operations/paging.ts';
import { conflict, forbidden, staleSeq } from '../../operations/problem.ts';
import { answersWithGame, changeGame, type GameCall } from '../change.ts';
import type { GameView } from '../views/present.ts';
import { requireSigned, signatureSchema } from '../seats/keys.ts';
import { gameIdInput } from '../views/shapes.ts';

const input = z.strictObject({
  ...gameIdInput,
  expectedSeq: seqSchema.optional().describe("Refuse this unless it is the game's latest `seq`."),
});

function asPlayer(
  call: GameCall,
  { gameId, expectedSeq }: z.infer<typeof input>,
  step: (game: Game, side: string, at: string) => DecisionOrRefusal,
): Promise<GameView> {
  return changeGame(call, gameId, (game, at) => {
    const held = sidesHeldBy(game, call.caller.playerId);
    const side = held.find((each) => keyOf(game, each)) ?? held[0];
    if (side === undefined) throw forbidden('You hold no seat in this game.');
    if (expectedSeq !== undefined && expectedSeq !== game.head.seq) throw staleSeq(game.head.seq);
    const decision = step(game, side, at);
    if (decision.refusal) throw conflict(decision.refusal.code, decision.refusal.detail);
    return decision;
  });
}

export const undo = mutation({
  ...answersWithGame,
  name: 'undo',
  tag: 'Play',
  summary: 'Take back the last command at a real table',
  description:
    "Only in an active, reported game, and it can be repeated. A player who holds every seat needs nobody else. Between two people, the first call asks, as the game's `undo.requestedBy` shows, and the other's call agrees. The request lapses if a command is made first.",
  route: { method: 'POST', path: '/v1/games/{id}/undo', id: 'gameId' },
  input: input.extend({ signature: signatureSchema }),
  run: (call, { signature, ...request }) =>
    asPlayer(call, request, (game, side, at) => {
      const decision = engine.undo(game, side, at, signature);
      if (!decision.refusal) requireSigned(game, side, signature, () => UNDO);
      return decision;
    }),
});

export const declineUndo = mutation({
  ...answersWithGame,
  name: 'declineUndo',
  tag: 'Play',
  summary: 'Decline a request to take back, or withdraw my own',
  route: { method: 'POST', path: '/v1/games/{id}/undo/decline', id: 'gameId' },
  input,
  run: (call, request) => asPlayer(call, request, engine.declineUndo),
});
