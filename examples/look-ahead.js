// A Countdown bot that looks two moves ahead: at how its own can turn out, and at the enemy's best shot in reply.
//   npx umpire simulate orchard-farm --bots ./examples/look-ahead.js,greedy

/** A command with more outcomes than this is sampled, and not listed. */
const MOST_WAYS = 60;
const SAMPLES = 6;
const MOST_TRIED = 5;
/** The enemy's best shot may not be the one that they take. */
const CAUTION = 0.5;

const pointsOf = (position, side) => position.state.scores.find((score) => score.side === side).points;
const worthOf = (position, soldier) => position.state.soldiers.find(({ id }) => id === soldier).points;

/** The attacks of the side to act, with the points that each promises, best first. */
function attacks(position) {
  return position
    .options()
    .options.filter(({ command, odds }) => command.target && odds.kill > 0)
    .map(({ command, odds }) => ({ command, gain: odds.kill * worthOf(position, command.target) }))
    .sort((a, b) => b.gain - a.gain);
}

/** How good a position is for `side`: its lead, less what the enemy threatens. */
function value(position, side) {
  const enemy = position.sides.find((each) => each !== side);
  const lead = pointsOf(position, side) - pointsOf(position, enemy);
  if (position.result) return lead + 100 * Math.sign(lead);
  const [threat] = attacks(position.withMoveTo(enemy));
  return lead - CAUTION * (threat?.gain ?? 0);
}

/** The value that a command has on average. */
function expected(position, command, side, random) {
  const outcomes =
    position.outcomes(command, { limit: MOST_WAYS }) ??
    Array.from({ length: SAMPLES }, () => ({
      probability: 1 / SAMPLES,
      position: position.play(command, { random }),
    }));
  return outcomes.reduce((sum, outcome) => sum + outcome.probability * value(outcome.position, side), 0);
}

/** @type {import('skirmish-umpire/rules').Bot} */
export default function lookAhead(position, { side, random }) {
  // The greedy bot says when the phase is low enough to attack in, and where to run. The search picks the attack.
  const hint = position.ask('greedy', { random });
  if (position.scenario.ruleset !== 'countdown' || !hint.target) return hint;

  const others = attacks(position).slice(0, MOST_TRIED);
  const [best] = [hint, ...others.map(({ command }) => command)]
    .map((command) => ({ command, worth: expected(position, command, side, random) }))
    .sort((a, b) => b.worth - a.worth);
  return best.command;
}
