import { isEvent, type Fact, type LoggedEvent, type Secret } from './events.ts';
import type { Game } from './game.ts';
import type { Shapes, Sight } from './ruleset.ts';

function keeperOf(event: Fact): string | undefined {
  if (isEvent(event, 'declared')) return event.data.side;
  return isEvent(event, 'card-flipped') ? event.data.holder : undefined;
}

/** The one filter for events that leave the server: a secret stays only for those who know its side. */
export function redact(event: LoggedEvent, known: readonly string[]): LoggedEvent {
  if (event.secret === null) return event;
  const keeper = keeperOf(event);
  return keeper !== undefined && known.includes(keeper) ? event : { ...event, secret: null };
}

/** An event's secret as the rules gave it, before the chain added a salt. */
export function unsalted({ secret }: Fact): Secret | null {
  if (!secret) return null;
  const { salt: _salt, ...rest } = secret;
  return rest;
}

export function sightOf<T extends Shapes>(game: Game<T>, side: string): Sight<T> {
  return { scenario: game.scenario, side, view: game.ruleset.view(game, [side]), decks: game.decks };
}
