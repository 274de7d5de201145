import { z } from 'zod';
import { seenBy } from '../../../engine/analysis/supposed.ts';
import { reported } from '../../../engine/chance/chance.ts';
import { decide } from '../../../engine/game/decide.ts';
import { resultSchema, type Fact } from '../../../engine/game/events.ts';
import type { Game } from '../../../engine/game/game.ts';
import { chain } from '../../../engine/record/chain.ts';
import { fault } from '../../../validation/faults.ts';
import { query } from '../../operations/operation.ts';
import { conflict, invalid, Problem } from '../../operations/problem.ts';
import { tagged } from '../../operations/variants.ts';
import { notASide, visit } from '../access.ts';
import { positionAt } from '../position.ts';
import { presentEvents } from '../views/present.ts';
import {
  commandSchema,
  gameEventSchema,
  gameIdInput,
  receiptFields,
  stateSchema,
  variantOf,
} from '../views/shapes.ts';
import { choicesFields, choicesFor, momentSchema, requireMaySeeOptions } from './options.ts';
import { commandOf, reportedInput } from './play.ts';

const MAX_COMMANDS = 50;
/** The secrets of these events are the caller's own suppositions, so their salts hide nothing. */
const NO_SALT = '0'.repeat(32);

const supposedSchema = z
  .strictObject({
    side: z.string(),
    command: commandSchema,
    cards: reportedInput.cards.describe("The cards to suppose, in the rulebook's order of chance."),
    dice: reportedInput.dice.describe('The dice to suppose, in that order.'),
  })
  .meta({
    id: 'SupposedCommand',
    description: 'A command of either side, with the cards and dice that it meets.',
  });

function playAll(
  start: Game,
  commands: readonly z.infer<typeof supposedSchema>[],
): { game: Game; facts: Fact[] } {
  const sides = start.seats.map(({ side }) => side);
  const facts: Fact[] = [];
  let game = start;
  for (const [commandIndex, { side, cards = [], dice = [], ...given }] of commands.entries()) {
    const path = ['commands', commandIndex];
    if (!sides.includes(side)) throw invalid([fault([...path, 'side'], notASide(sides))]);
    const command = commandOf(game, given.command, [...path, 'command']);
    const which = `Command ${commandIndex + 1}`;
    if (game.status !== 'active')
      throw conflict(
        'wrong-status',
        `${which} cannot be played, since the game is ${game.status} by then. Give an earlier \`at\`, or fewer commands.`,
        { commandIndex },
      );

    const decision = decide(game, { side, command }, reported(cards, dice), start.head.at);
    if (decision.refusal) {
      const { code, detail, ...fields } = decision.refusal;
      throw new Problem('refused', code, `${which}: ${detail}`, { ...fields, commandIndex });
    }
    game = decision.game;
    facts.push(...decision.facts);
  }
  return { game, facts };
}

export const whatIf = query({
  name: 'whatIf',
  tag: 'Play',
  summary: 'Play commands for either side, with supposed cards',
  description:
    "Nothing is stored. It starts from what you may see, so the other side's standing pass is left out, and a solo game needs its seat until it is over. A refusal, such as `chance-needed`, has the `commandIndex` that it is about.",
  access: 'anyone',
  route: { method: 'POST', path: '/v1/games/{id}/what-if', id: 'gameId' },
  input: z.strictObject({
    ...gameIdInput,
    at: momentSchema,
    commands: z.array(supposedSchema).max(MAX_COMMANDS),
  }),
  output: z
    .strictObject({
      at: z.int().describe('The event of the real game that it started from.'),
      status: receiptFields.status,
      toAct: receiptFields.toAct,
      result: resultSchema.nullable(),
      state: stateSchema,
      events: z.array(gameEventSchema).describe('Numbered on from `at`. Their hashes belong to no record.'),
      ...choicesFields,
    })
    .meta({
      id: 'WhatIf',
      description: 'What would follow from some commands. The options are those of the side to act.',
    }),
  cost: 90,
  async run(call, { gameId, at, commands }) {
    const visited = await visit(call, gameId);
    const sides = visited.game.seats.map(({ side }) => side);
    for (const side of sides) requireMaySeeOptions(visited, side);
    const start = seenBy(await positionAt(call.app, visited.game, at), visited.known);
    const { game, facts } = playAll(start, commands);
    const events = chain(`what-if ${gameId}`, start.head, facts, start.head.at, () => NO_SALT);
    return {
      at: start.head.seq,
      status: game.status,
      toAct: [...game.toAct],
      result: game.result,
      state: tagged(variantOf(game.ruleset), game.ruleset.view(game, sides)),
      events: presentEvents(game, events, sides),
      ...(await choicesFor(call.app, game, game.toAct[0] ?? '')),
    };
  },
});
