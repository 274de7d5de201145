import { clipped, listed } from '../../text/words.ts';
import type { CommonEvent, LoggedEvent, Result } from '../game/events.ts';
import { isOnTable, type Game } from '../game/game.ts';
import { houseRulesText } from '../game/house-rules.ts';
import { houseRulesOf } from '../game/ruleset.ts';
import { redact } from '../game/secrets.ts';
import type { Moment } from './history.ts';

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

/** In a heading, a long name is shortened, so that the result still fits. */
const NAME_IN_A_HEADING = 20;

/** Players' names, by id. A record holds none, and an erased player has none. */
type Names = ReadonlyMap<string, string>;

function resultText({ winner, reason }: Result, subject: (side: string) => string): string {
  return winner === null ? 'The game is drawn' : `${subject(winner)} wins ${VICTORIES[reason]}`;
}

/** How a game ended, as a heading: "The British side wins on points". Undefined until it has. */
export function endingOf(game: Game): string | undefined {
  const name = (side: string): string =>
    clipped(game.ruleset.sideName(game.scenario, side), NAME_IN_A_HEADING);
  if (game.result) return resultText(game.result, (side) => `The ${name(side)} side`);
  return game.status === 'cancelled' ? 'The game is cancelled' : undefined;
}

/** What a wargamer would say of one event, to someone who knows the secrets of the `known` sides. */
export function commentOn(moment: Moment, known: readonly string[], names: Names = new Map()): string {
  const event = redact(moment.event, known);
  return isOnTable(event)
    ? moment.after.ruleset.words.commentary({ ...moment, event })
    : offTable(moment.before, event, names);
}

/** `game` is as it stood before the event. */
function offTable(game: Game, logged: LoggedEvent, names: Names): string {
  const event = logged as CommonEvent;
  const name = (side: string): string => game.ruleset.sideName(game.scenario, side);
  const person = (playerId: string | null | undefined): string | undefined => names.get(playerId ?? '');
  const subject = (side: string): string => {
    const player = person(game.seats.find((seat) => seat.side === side)?.playerId);
    return player === undefined ? `The ${name(side)} side` : `${player} (${name(side)})`;
  };
  switch (event.type) {
    case 'game-created': {
      const opening = `${game.scenario.name}, a game of ${game.ruleset.title}, with ${event.data.chance === 'seeded' ? 'a sealed deal' : 'cards from a real table'}.`;
      return [opening, ...houseRulesText(houseRulesOf(game))].join(' ');
    }
    case 'seat-taken':
      return `${event.data.bot ? `The ${event.data.bot} bot` : (person(event.data.playerId) ?? 'A player')} takes the ${name(event.data.side)} seat.`;
    case 'seat-declined':
      return `${person(event.data.playerId) ?? 'A player'} declines the ${name(event.data.side)} seat.`;
    case 'key-added':
      return `${subject(event.data.side)} will sign every command.`;
    case 'to-act':
      return `${listed(event.data.toAct.map(name))} to act.`;
    case 'undo-requested':
      return `${subject(event.data.side)} asks to take back the command at event ${event.data.commandSeq}.`;
    case 'undo-declined':
      return `${subject(event.data.side)} ${game.undoRequestedBy === event.data.side ? 'withdraws the request' : 'declines'}, and the command stands.`;
    case 'command-undone': {
      const agreement = game.undoRequestedBy === null ? '' : `${subject(event.data.side)} agrees. `;
      return `${agreement}The command at event ${event.data.commandSeq} is taken back, and the table is as it was before it.`;
    }
    case 'timed-out':
      return `Time is up for the ${name(event.data.side)} side.`;
    case 'forked':
      return `The game forks here, from event ${event.data.parent.seq} of its parent, with a new deal.`;
    case 'deal-renewed':
      return 'The service was restored from a backup, and the game plays on from here with a new deal. The cards already drawn stay out.';
    case 'game-finished': {
      const { result } = event.data;
      const scores = result.scores.map(({ side, points }) => `${name(side)} ${points}`);
      return `${resultText(result, subject)}. Score: ${scores.join(', ')}.`;
    }
    case 'game-cancelled':
      return CANCELLATIONS[event.data.reason];
    default:
      throw new Error(`${event.type} is the ruleset's to tell.`);
  }
}
