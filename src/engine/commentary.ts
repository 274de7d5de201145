import type { CommonEvent, LoggedEvent, Result } from './events.ts';
import { isOnTable, type Game } from './game.ts';
import { redact } from './secrets.ts';
import type { Moment } from './steps.ts';
import { listed } from './words.ts';

const CANCELLATIONS = {
  withdrawn: 'Its creator withdraws the game.',
  declined: 'The game is off.',
  ruling: 'The organiser rules on the match, and the game is cancelled.',
};

const VICTORIES: Record<Result['reason'], string> = {
  points: 'on points',
  'wiped-out': 'by wiping out its opponent',
  conceded: 'by concession',
  'timed-out': 'on time',
};

function resultText({ ruleset, scenario }: Game, { winner, reason }: Result): string {
  if (winner === null) return 'The game is drawn';
  return `The ${ruleset.sideName(scenario, winner)} side wins ${VICTORIES[reason]}`;
}

/** How a game ended, with no full stop: "The British side wins on points". Undefined until it has. */
export function endingOf(game: Game): string | undefined {
  if (game.result) return resultText(game, game.result);
  return game.status === 'cancelled' ? 'The game is cancelled' : undefined;
}

/** What a wargamer would say of one event, to someone who knows the secrets of the `known` sides. */
export function commentOn(moment: Moment, known: readonly string[]): string {
  const { after: game } = moment;
  const event = redact(moment.event, known);
  return isOnTable(event) ? game.ruleset.commentary({ ...moment, event }) : offTable(game, event);
}

function offTable(game: Game, logged: LoggedEvent): string {
  const event = logged as CommonEvent;
  const name = (side: string): string => game.ruleset.sideName(game.scenario, side);
  switch (event.type) {
    case 'game-created':
      return `${game.scenario.name}, a game of ${game.ruleset.title}, with ${event.data.chance === 'seeded' ? 'a sealed deal' : 'cards from a real table'}.`;
    case 'seat-taken':
      return `${event.data.bot ? `The ${event.data.bot} bot` : 'A player'} takes the ${name(event.data.side)} seat.`;
    case 'seat-declined':
      return `The ${name(event.data.side)} seat is declined.`;
    case 'to-act':
      return `${listed(event.data.toAct.map(name))} to act.`;
    case 'timed-out':
      return `Time is up for the ${name(event.data.side)} side.`;
    case 'forked':
      return `The game forks here, from event ${event.data.parent.seq} of its parent, with a new deal.`;
    case 'game-finished': {
      const { result } = event.data;
      const scores = result.scores.map(({ side, points }) => `${name(side)} ${points}`);
      return `${resultText(game, result)}. Score: ${scores.join(', ')}.`;
    }
    case 'game-cancelled':
      return CANCELLATIONS[event.data.reason];
    default:
      throw new Error(`${event.type} is the ruleset's to tell.`);
  }
}
