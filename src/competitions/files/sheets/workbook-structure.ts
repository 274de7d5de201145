// What read-excel-file does not report: which sheets are hidden, which cells are merged, and which hold formulas.
import { Parser } from 'saxen';
import type { Sheet } from './sheet.ts';

type Attributes = Record<string, string | undefined>;

export interface Position {
  readonly row: number;
  readonly column: number;
}

export interface SheetPart {
  readonly name: string;
  readonly path: string;
  readonly hidden: boolean;
}

export interface SheetStructure {
  /** The furthest row and column that a cell or a merge reaches. */
  readonly extent: Position;
  readonly merges: readonly (readonly [Position, Position])[];
  readonly unworked: Sheet['unworked'];
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function parser(onTag: (tag: string, attributes: () => Attributes) => void): Parser {
  return new Parser().on('openTag', (name, attributes, decode) =>
    onTag(withoutPrefix(name), () =>
      Object.fromEntries(
        Object.entries(attributes()).map(([key, text]) => [withoutPrefix(key), decode(text)]),
      ),
    ),
  );
}

function tagsIn(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  parser((tag, attributes) => tag === wanted && found.push(attributes())).parse(xml);
  return found;
}

export function sheetParts(workbook: string, relationships: string): SheetPart[] {
  const targets = new Map(tagsIn(relationships, 'Relationship').map(({ Id, Target }) => [Id, Target]));
  return tagsIn(workbook, 'sheet').map(({ name = '', id, state = 'visible' }) => {
    const target = targets.get(id) ?? '';
    return {
      name,
      path: target.startsWith('/') ? target.slice(1) : `xl/${target}`,
      hidden: state !== 'visible',
    };
  });
}

function positionOf(address: string): Position {
  const [, letters = '', digits] = /^([A-Z]*)(.*)$/s.exec(address) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(digits), column };
}

export function structureOf(xml: string): SheetStructure {
  const extent = { row: 1, column: 1 };
  const merges: [Position, Position][] = [];
  let unworked: Sheet['unworked'];
  let cell = { address: '', isText: false, hasFormula: false, hasValue: false };
  let open = '';
  const reach = (address: string): Position => {
    const position = positionOf(address);
    extent.row = Math.max(extent.row, position.row);
    extent.column = Math.max(extent.column, position.column);
    return position;
  };

  parser((tag, attributes) => {
    open = tag;
    if (tag === 'row') reach(attributes().r ?? '');
    if (tag === 'c') {
      const { r: address = '', t: type } = attributes();
      reach(address);
      cell = { address, isText: type === 'str', hasFormula: false, hasValue: false };
    }
    if (tag === 'f') cell.hasFormula = true;
    // A formula may work out to empty text, but not to an empty number.
    if ((tag === 'v' && cell.isText) || tag === 'is') cell.hasValue = true;
    if (tag === 'mergeCell') {
      const [from = '', to = from] = attributes().ref?.split(':') ?? [];
      merges.push([reach(from), reach(to)]);
    }
  })
    .on('text', () => (cell.hasValue ||= open === 'v'))
    .on('closeTag', (name) => {
      open = '';
      if (withoutPrefix(name) === 'c' && cell.hasFormula && !cell.hasValue)
        unworked ??= { row: positionOf(cell.address).row, address: cell.address };
    })
    .parse(xml);
  return { extent, merges, unworked };
}
