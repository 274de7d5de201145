import { endingOf } from '../commentary/commentary.ts';
import type { LoggedEvent } from '../game/events.ts';
import { isOnTable, type Game } from '../game/game.ts';
import { freshDecks, type Ruleset, type Shapes } from '../game/ruleset.ts';
import { redact } from '../game/secrets.ts';

/** The table as a spectator sees it. `events` end with the game's latest, and hold its last command. */
export function boardSvg(game: Game, events: readonly LoggedEvent[]): string {
  // After a take-back, there is no action to mark.
  const start = events.findLastIndex(({ type }) => type === 'declared' || type === 'command-undone');
  const action = start < 0 ? [] : events.slice(start).filter(isOnTable);
  const { ruleset, scenario } = game;
  return ruleset.pictures.boardSvg(
    scenario,
    ruleset.view(game, []),
    action.map((event) => redact(event, [])),
    endingOf(game),
  );
}

/** The table before the first move. */
export function openingSvg(ruleset: Ruleset, scenario: Shapes['scenario']): string {
  const decks = freshDecks(ruleset, scenario).decks;
  const view = ruleset.view({ state: ruleset.begin(scenario), decks }, []);
  return ruleset.pictures.boardSvg(scenario, view, [], undefined);
}
