import type { ComponentChildren, FunctionComponent } from 'preact';
import type { Schemas } from '../../client/index.ts';
import type { Load } from '../parts/load.tsx';

export type Game = Schemas['Game'];
export type GameEvent = Schemas['GameEvent'];
export type Command = Schemas['Command'];
type Options = Schemas['Options'];

/** The player's move: all that the service says they may do. */
export interface Turn extends Options {
  readonly busy: boolean;
  readonly send: (command: Command) => void;
  /** Rejects with the refusal that the command would get. */
  readonly check: (command: Command) => Promise<unknown>;
}

export interface TableProps {
  /** The game at the moment that is shown, which need not be the latest. */
  readonly game: Game;
  /** The events of the last action, to be marked. */
  readonly action: readonly GameEvent[];
  /** Null unless it is the viewer's move. */
  readonly turn: Turn | null;
  /** Undefined for a spectator, and while the viewer is looking back. */
  readonly planner: PlannerProps | undefined;
  /** The top of the panel of orders. */
  readonly children: ComponentChildren;
  /** An `svg.overlay` to draw over the pieces. */
  readonly overlay?: ComponentChildren;
  /** What comes after the orders, so that it does not push them off a phone's screen. */
  readonly afterOrders?: ComponentChildren;
}

/** The report on the viewer's latest plan, which is null if they have left none. */
export interface LastPlan extends Load<Schemas['PlanReport'] | null> {
  readonly ofThisTurn: boolean;
  /** False once they have withdrawn it, or have moved since it stopped. */
  readonly isNews: boolean;
}

export interface PlannerProps {
  /** The game at its latest event. */
  readonly game: Game;
  readonly side: string;
  readonly last: LastPlan;
  /** Whether the viewer is making a plan on the table. */
  readonly editing: boolean;
  readonly setEditing: (editing: boolean) => void;
}

export interface Standing {
  readonly progress: string;
  readonly scores: readonly Schemas['Score'][];
}

/** How the commentary shortens the stretches of a game in which nothing happens on the table. */
interface Passing {
  /** True for the events of a command that only lets time go by. A run of such commands shares one line. */
  isPass(events: readonly GameEvent[]): boolean;
  /** The line for one passage, or for a run of passes. `remarkOn` gives the service's words for an event. */
  tell(events: readonly GameEvent[], remarkOn: (event: GameEvent) => string): string[];
}

/** All that the client knows of one ruleset, which is how to draw it. */
export interface Board {
  readonly ruleset: string;
  readonly title: string;
  readonly blurb: string;
  /** The scenario that a newcomer is given. */
  readonly starter: string;
  /** Renders a `.table-area` and an `.orders` panel. */
  readonly Table: FunctionComponent<TableProps>;
  /** A picture of a scenario. */
  readonly Sketch: FunctionComponent<{ scenario: Game['scenario'] }>;
  /** The middle of a scenario's printed sheet: the map in a `figure`, and the forces in `.sheet-lists`. */
  readonly Sheet: FunctionComponent<{ scenario: Game['scenario'] }>;
  /** Where a side starts a plan and reads its report, which has the id `plan`, in a ruleset that has them. */
  readonly Planner?: FunctionComponent<PlannerProps>;
  /** How a finished game's score was made up, where the totals do not tell the story. */
  readonly Score?: FunctionComponent<{ game: Game }>;
  readonly passing?: Passing;
  /** The game in a few lines, for someone who has not read its rulebook. A scenario's house rules may change them. */
  primer(scenario?: Game['scenario']): readonly string[];
  sideName(scenario: Game['scenario'], side: string): string;
  standing(game: Game): Standing;
}
