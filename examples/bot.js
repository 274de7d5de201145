// A bot that knows no rules. It accepts every invitation, and plays either game from the options that it is offered.
//   UMPIRE_TOKEN=... node examples/bot.js
import { createClient, UmpireError } from 'skirmish-umpire/client';

const url = process.env.UMPIRE_URL ?? 'http://127.0.0.1:4000';
const umpire = createClient({ url, token: process.env.UMPIRE_TOKEN });

/** Scores an option by its expected casualties, plus a small random amount to break ties. */
const worth = ({ odds }) =>
  (odds?.kill ?? odds?.casualties?.reduce((sum, p, men) => sum + p * men, 0) ?? 0) + Math.random() / 100;

async function takeTurn(gameId) {
  for (;;) {
    const { seq, side, options, forms } = await umpire.options({ gameId });
    const moves = options.filter(({ command }) => command.type !== 'concede');
    const [best] = moves.map((move) => ({ ...move, worth: worth(move) })).sort((a, b) => b.worth - a.worth);
    // One command is never listed, and cannot be avoided: placing an enemy who has fallen short of his run.
    const command = best?.command ?? (forms[0]?.type === 'place' && { type: 'place', distance: 0 });
    if (!command) return;
    await umpire.play({ gameId, side, expectedSeq: seq, command });
  }
}

console.log(`Invite player ${(await umpire.me()).id}.`);
for await (const { type, gameId, side } of umpire.notices()) {
  try {
    if (type === 'invited') await umpire.takeSeat({ gameId, side });
    if (type === 'your-turn') await takeTurn(gameId);
    if (type === 'game-ended') console.log(gameId, (await umpire.game({ id: gameId })).result);
  } catch (error) {
    // A conflict means that the game has moved on, as when the other side concedes.
    if (!(error instanceof UmpireError && error.status === 409)) throw error;
  }
}
