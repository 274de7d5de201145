import { moments, type Moment } from '../commentary/history.ts';
import { isEvent, type LoggedEvent } from '../game/events.ts';
import { isOnTable, type Game } from '../game/game.ts';
import type { Trial } from './trial.ts';

/** Gathers the trials of the commands that stand in a game, from its events, which may come a page at a time. */
export class TrialLog {
  trials: Trial[] = [];
  /** Those of the command so far, which runs until the next event that fails `isOnTable`. */
  private readonly steps: Moment[] = [];

  /** `game` is as of the last event that has been added. */
  constructor(public game: Game) {}

  add(events: Iterable<LoggedEvent>): this {
    for (const moment of moments(this.game, events)) {
      this.game = moment.after;
      const { event } = moment;
      if (isOnTable(event)) this.steps.push(moment);
      else if (isEvent(event, 'command-undone'))
        this.trials = this.trials.filter(({ seq }) => seq < event.data.commandSeq);
      else this.trials.push(...this.game.ruleset.trials(this.steps.splice(0)));
    }
    return this;
  }
}
