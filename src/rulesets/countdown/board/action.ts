import { cardName, isJoker, isRed, rankOf, suitOf, type Card } from '../../../engine/chance/cards.ts';
import { svg, type Markup } from '../../../engine/svg/markup.ts';
import { clipped, counted } from '../../../text/words.ts';
import { lineBetween, pointAlong } from '../geometry/line.ts';
import { inchesText, type Point } from '../geometry/point.ts';
import { sideOf } from '../scenario/field.ts';
import type { TableEvent } from '../shapes.ts';
import { soldierOf, type State } from '../state.ts';
import { markOf } from './figures.ts';
import { FAINT, INK, MARGIN, RED, SPAN, text, type Sheet } from './sheet.ts';

const PIPS = { C: '♣', D: '♦', H: '♥', S: '♠' };

function arrow(sheet: Sheet, from: Point, to: Point, colour: string, dashes: string): Markup | false {
  const line = lineBetween(sheet.at(from), sheet.at(to));
  const length = line.length - sheet.radius - 2;
  if (length < 10) return false;
  const tip = pointAlong(line, length);
  const { x, y } = pointAlong(line, length - 10);
  const [dx, dy] = [line.dy * 5, -line.dx * 5];
  return svg`<path d="M${line.from.x} ${line.from.y}L${x} ${y}" stroke="${colour}" stroke-width="2.5" stroke-dasharray="${dashes}"/><path d="M${tip.x} ${tip.y}L${x + dx} ${y + dy}L${x - dx} ${y - dy}z" fill="${colour}"/>`;
}

/** The last action on the table: a dashed arrow for a shot, a solid one for a move, and dots for a runner's line. */
export function arrows(sheet: Sheet, state: State, action: readonly TableEvent[]): (Markup | false)[] {
  return action.map((event) => {
    if (event.type === 'soldier-moved') return arrow(sheet, event.data.from, event.data.to, INK, 'none');
    if (event.type === 'placement-owed') return arrow(sheet, event.data.from, event.data.to, FAINT, '2 4');
    if (event.type !== 'declared' || event.data.command.type !== 'shoot') return false;
    const { soldier, target } = event.data.command;
    return arrow(sheet, soldierOf(state, soldier).at, soldierOf(state, target).at, RED, '8 4');
  });
}

function headline(state: State, event: TableEvent | undefined): string {
  if (event?.type !== 'declared') return '';
  const { side, command } = event.data;
  const name = clipped(sideOf(state.field, side).name, 30);
  // With the mark on his figure, so that he can be found on the table.
  const man = (id: string): string => {
    const [{ label }, mark] = [soldierOf(state, id), markOf(state.field, id)];
    return label === mark ? mark : `${clipped(label, 24)} (${mark})`;
  };
  switch (command.type) {
    case 'shoot':
      return `${man(command.soldier)} fires at ${man(command.target)}`;
    case 'charge':
      return `${man(command.soldier)} charges ${man(command.target)}`;
    case 'run':
      return `${man(command.soldier)} runs`;
    case 'unjam':
      return `${man(command.soldier)} clears his jam`;
    case 'rally':
      return `${man(command.soldier)} rallies`;
    case 'deploy':
      return `The ${name} side deploys`;
    case 'pass':
      return `The ${name} side passes`;
    case 'place':
      return `The ${name} side places the runner`;
    case 'concede':
      return `The ${name} side concedes`;
  }
}

function resultOf(state: State, event: TableEvent): string | undefined {
  const man = (id: string): string => clipped(soldierOf(state, id).label, 24);
  switch (event.type) {
    case 'soldier-moved':
      return `${man(event.data.soldier)} moves ${inchesText(event.data.distance)}.`;
    case 'placement-owed':
      return 'The opponent will place him.';
    case 'soldier-pinned':
      return `${man(event.data.soldier)} takes ${counted(event.data.pins, 'pin')}.`;
    case 'soldier-wounded':
      return `${man(event.data.soldier)} takes ${counted(event.data.wounds, 'wound')}.`;
    case 'soldier-unharmed':
      return `${man(event.data.soldier)} is unharmed.`;
    case 'soldier-killed':
      return `${man(event.data.soldier)} is killed.`;
    case 'soldier-jammed':
      return 'His weapon jams.';
    default:
      return undefined;
  }
}

function cardFace(card: Card, x: number, y: number): Markup {
  const lettering = { fill: isRed(card) || card === 'XR' ? RED : INK, anchor: 'middle', bold: true } as const;
  const [rank, pip] = isJoker(card) ? ['Joker', '★'] : [rankOf(card), PIPS[suitOf(card)]];
  return svg`<g><title>${cardName(card)}</title><rect x="${x}" y="${y}" width="38" height="52" rx="4" fill="#fff" stroke="${INK}"/>${text(x + 19, y + 15, rank, { ...lettering, size: isJoker(card) ? 10 : 17 })}${text(x + 19, y + 36, pip, { ...lettering, size: 21 })}</g>`;
}

function dieFace(face: number, x: number, y: number): Markup {
  return svg`<rect x="${x}" y="${y}" width="26" height="26" rx="6" fill="${INK}"/>${text(x + 13, y + 13, face, { size: 15, fill: '#fff', anchor: 'middle', bold: true })}`;
}

/** The last action in words, with its cards and dice. */
export function report(state: State, action: readonly TableEvent[], top: number): Markup {
  const cards = action.flatMap((event) => (event.type === 'card-flipped' ? (event.data.card ?? []) : []));
  const dice = action.flatMap((event) =>
    event.type === 'die-rolled' && event.data.purpose !== 'initiative' ? event.data.face : [],
  );
  const diceAt = MARGIN + cards.length * 44;
  const wordsAt = diceAt + dice.length * 32 + (cards.length > 0 ? 8 : 0);
  const width = MARGIN + SPAN - wordsAt;
  const declared = action.find(({ type }) => type === 'declared');
  const results = action.flatMap((event) => resultOf(state, event) ?? []);
  return svg`${[
    cards.map((card, index) => cardFace(card, MARGIN + index * 44, top)),
    dice.map((face, index) => dieFace(face, diceAt + index * 32, top + 13)),
    text(wordsAt, top + 15, headline(state, declared), { size: 15, bold: true, width }),
    text(wordsAt, top + 37, results.join(' '), { width }),
  ]}`;
}
