// Says what decided a finished game, and lists its marked moves.
//   node examples/review.js GAME_ID
import { createClient, waitForReview } from 'skirmish-umpire/client';

const { UMPIRE_URL: url = 'http://127.0.0.1:4000', UMPIRE_TOKEN: token } = process.env;

const [gameId] = process.argv.slice(2);
if (!gameId) {
  console.error('Give the id of a finished game: node examples/review.js GAME_ID');
  process.exit(1);
}

const { summary, commands } = await waitForReview(createClient({ url, token }), gameId);
console.log(summary);
for (const { seq, mark, text, bestText } of commands)
  if (mark) console.log(`Event ${seq}, ${mark}: ${text}. Better: ${bestText}.`);
