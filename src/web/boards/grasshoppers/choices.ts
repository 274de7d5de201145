import type { Schemas } from '../../../client/index.ts';
import type { Command, Turn } from '../board.ts';
import type { Scene } from './scene.ts';

type Option = Schemas['Option'];

/** A move that the player is still preparing. */
export interface Draft {
  readonly unit?: string | undefined;
  readonly card?: string | undefined;
  /** The label of the chosen use of the card. */
  readonly use?: string | undefined;
  /** The square that was last picked for the card. The mortar is aimed there until that is confirmed. */
  readonly aim?: string | undefined;
  /** A unit that was picked only to see its range. */
  readonly inspected?: string | undefined;
}

/** The service's options, narrowed to the unit and the card that the player has picked. */
export interface Choices {
  /** The units that can act, and the one that is picked. */
  readonly ready: readonly string[];
  readonly unit: string | undefined;
  /** The ways to use the card that need a square, and the one that is picked. */
  readonly uses: readonly string[];
  readonly use: string | undefined;
  readonly bySquare: ReadonlyMap<string, Option>;
  /** Those that need no square. */
  readonly direct: readonly Option[];
}

function cardOf(command: Command): string | undefined {
  if ('card' in command) return command.card;
  return 'boost' in command ? command.boost : undefined;
}

/** The unit whose action a command spends. */
function actorOf(command: Command): string | undefined {
  return 'unit' in command && !('card' in command) ? command.unit : undefined;
}

function squareOf({ units }: Scene['state'], command: Command): string | undefined {
  if (command.type === 'move' || command.type === 'reinforce') return command.to;
  if (command.type === 'mortar') return command.at;
  return command.type === 'fire' ? units.find(({ id }) => id === command.target)?.square : undefined;
}

function useOf(command: Command): string {
  if (command.type === 'reinforce') return `Bring on ${command.reserve}`;
  return command.type === 'mortar' ? 'Call the mortar' : `Boost ${actorOf(command)}`;
}

export function choicesOf({ state }: Scene, turn: Turn | null, draft: Draft): Choices {
  const options = turn?.options ?? [];
  const ready = [...new Set(options.flatMap(({ command }) => actorOf(command) ?? []))];
  const unit = draft.unit ?? ready[0];
  const offered = options.filter(
    ({ command }) => cardOf(command) === draft.card && (actorOf(command) ?? unit) === unit,
  );
  const aimed = offered.flatMap((option) => {
    const square = squareOf(state, option.command);
    return square === undefined ? [] : [{ option, square, use: useOf(option.command) }];
  });
  const uses = [...new Set(aimed.map(({ use }) => use))];
  const use = uses.find((each) => each === draft.use) ?? uses[0];
  return {
    ready,
    unit,
    uses,
    use,
    bySquare: new Map(aimed.filter((each) => each.use === use).map(({ square, option }) => [square, option])),
    direct: offered.filter(({ command }) => 'unit' in command && squareOf(state, command) === undefined),
  };
}

/** The command that picking `square` would make with the card, if the service had offered that square. */
export function unofferedAt({ bySquare }: Choices, square: string | undefined): Command | undefined {
  if (square === undefined || bySquare.has(square)) return undefined;
  const command = [...bySquare.values()][0]?.command;
  if (command?.type === 'mortar') return { ...command, at: square };
  return command?.type === 'reinforce' || command?.type === 'move' ? { ...command, to: square } : undefined;
}

/** What a card in the hand could be spent on now. */
export function purposesOf(turn: Turn | null, card: string): string[] {
  return [
    ...new Set(
      turn?.options.filter(({ command }) => cardOf(command) === card).map(({ command }) => command.type),
    ),
  ];
}

export function orderText(command: Command): string {
  switch (command.type) {
    case 'move':
      return `Move ${command.unit} to ${command.to}`;
    case 'fire':
      return `Fire at ${command.target}`;
    case 'reinforce':
      return `Bring ${command.reserve} on at ${command.to}`;
    case 'mortar':
      return `Call the mortar on ${command.at}`;
    case 'order':
      return `Order ${command.unit} to act again`;
    case 'medic':
      return `Send the medic to ${command.unit}`;
    case 'dig-in':
      return 'Dig in';
    case 'reload':
      return 'Reload';
    default:
      return command.type;
  }
}

/** The chances of each number of casualties, from none up, if the option is a volley. */
export function casualtiesOf({ odds }: Option): number[] | undefined {
  return odds && 'casualties' in odds ? odds.casualties : undefined;
}

export function chanceOfAny([none = 1]: readonly number[]): number {
  return 1 - none;
}
