// Plays a whole game of Orchard Farm from both seats, and prints the commentary. Run `npm start`, and then:
//   node examples/play.js
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'skirmish-umpire/client';

const { UMPIRE_URL: url = 'http://127.0.0.1:4000', UMPIRE_TOKEN, PAUSE_MS = 100 } = process.env;

const signUp = () => createClient({ url }).createPlayer({ name: `Example ${Date.now().toString(36)}` });
const umpire = createClient({ url, token: UMPIRE_TOKEN ?? (await signUp()).token });

const { id: gameId, scenario } = await umpire.createGame({
  scenario: 'orchard-farm',
  seats: [
    { side: 'british', player: 'me' },
    { side: 'german', player: 'me' },
  ],
});
console.log(`Game ${gameId}. To see its cards turn over: node examples/watch.js ${gameId}\n`);

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** A run at the nearest objective that the rules allow. A form gives the bounds, and `preview` confirms that the run is legal. */
async function advance(side, { soldier, from }) {
  const goals = scenario.objectives.map(({ at }) => at).sort((a, b) => distance(a, from) - distance(b, from));
  if (distance(goals[0], from) < 3) return undefined;
  for (const to of goals) {
    const command = { type: 'run', soldier, to };
    try {
      await umpire.preview({ gameId, side, command });
      return command;
    } catch (error) {
      if (error.status !== 422) throw error;
    }
  }
}

async function choose({ side, options, forms }) {
  if (forms[0]?.type === 'deploy') return { type: 'deploy' };
  if (forms[0]?.type === 'place') return { type: 'place', distance: 0 };

  const [attack] = options.filter(({ odds }) => odds?.kill >= 0.2).sort((a, b) => b.odds.kill - a.odds.kill);
  const repair = options.find(({ command }) => command.type === 'unjam');
  if (attack ?? repair) return (attack ?? repair).command;
  for (const form of forms.filter(({ odds }) => odds.success >= 0.6)) {
    const run = await advance(side, form);
    if (run) return run;
  }
  return { type: 'pass' };
}

let status = 'active';
while (status === 'active') {
  const offer = await umpire.options({ gameId });
  const command = await choose(offer);
  const played = await umpire.play({ gameId, side: offer.side, expectedSeq: offer.seq, command });
  status = played.status;
  if (command.type === 'pass' && status === 'active') continue;

  const { items } = await umpire.commentary({ gameId, after: offer.seq });
  console.log(items.map(({ text }) => text).join(' '));
  await sleep(Number(PAUSE_MS));
}

const { result } = await umpire.game({ id: gameId });
const scores = result.scores.map(({ side, points }) => `${side} ${points}`).join(', ');
console.log(`\nResult: ${result.winner ? `${result.winner} wins` : 'a draw'} (${result.reason}): ${scores}`);
console.log(`Record: ${url}/v1/games/${gameId}/record`);
console.log(`Receipt: ${umpire.lastReceipt(gameId).hash}`);
