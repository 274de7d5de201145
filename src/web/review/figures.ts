import type { Command, Game } from '../boards/board.ts';
import { along, unitOf, viewBoxOf } from '../boards/countdown/measure.ts';
import { sceneOf as countdownScene, soldierNamed } from '../boards/countdown/scene.ts';
import { cornerOf, VIEW_BOX } from '../boards/grasshoppers/grid.ts';
import { sceneOf as grasshoppersScene } from '../boards/grasshoppers/scene.ts';

/** In the coordinates of the table's overlay. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

/** How the commands of one position are drawn. */
export interface Figures {
  readonly viewBox: string;
  /** About the radius of a counter. */
  readonly unit: number;
  /** One place is drawn as a ring, and two as an arrow. A command such as a pass has nothing to draw. */
  strokesOf(command: Command): Place[][];
}

function countdownFigures(game: Game): Figures {
  const { scenario, state } = countdownScene(game);
  const at = (id: string): Place[] => [soldierNamed(state, id)?.at ?? []].flat();
  function pointsOf(command: Command): Place[][] {
    if (command.type === 'run') return [[...at(command.soldier), command.to]];
    if (command.type === 'shoot' || command.type === 'charge')
      return [[...at(command.soldier), ...at(command.target)]];
    if ('soldier' in command) return [at(command.soldier)];
    if (command.type === 'place' && state.placement)
      return [[along(state.placement.from, state.placement.to, command.distance)]];
    const positions = 'positions' in command ? (command.positions ?? []) : [];
    return positions.map(({ soldier, at: to }) => [...at(soldier), to]);
  }
  return {
    viewBox: viewBoxOf(scenario.table),
    unit: unitOf(scenario.table),
    strokesOf: (command) => pointsOf(command).map((stroke) => stroke.map(({ x, y }) => ({ x, y: -y }))),
  };
}

function grasshoppersFigures(game: Game): Figures {
  const { units } = grasshoppersScene(game).state;
  const at = (id: string): string[] => units.flatMap((unit) => (unit.id === id ? unit.square : []));
  function squaresOf(command: Command): string[] {
    if (command.type === 'move') return [...at(command.unit), command.to];
    if (command.type === 'fire') return [...at(command.unit), ...at(command.target)];
    if (command.type === 'mortar') return [command.at];
    if (command.type === 'reinforce') return [command.to];
    return 'unit' in command ? at(command.unit) : [];
  }
  return {
    viewBox: VIEW_BOX,
    unit: 0.26,
    strokesOf: (command) => [
      squaresOf(command)
        .map(cornerOf)
        .map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 })),
    ],
  };
}

const BY_RULESET: Partial<Record<string, (game: Game) => Figures>> = {
  countdown: countdownFigures,
  grasshoppers: grasshoppersFigures,
};

export function figuresOf(game: Game): Figures | undefined {
  return BY_RULESET[game.ruleset]?.(game);
}
