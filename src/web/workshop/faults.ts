import type { Schemas } from '../../client/index.ts';
import { checkScenario } from '../../rulesets/workshop.ts';
import { capitalised } from '../parts/words.ts';
import type { NamedFault } from './editor.ts';

/** Fields that say where a piece is, so that their faults are the piece's own. */
const PLACES = ['outline', 'at', 'square', 'squares'];

const FIELD_NAMES = new Map([
  ['id', 'name'],
  ['turns', 'number of turns'],
  ['points', 'value'],
  ['soldiers', 'force'],
  ['houseRules', 'house rules'],
]);

const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^must have at least 1 character$/, 'cannot be left empty'],
  [/^repeats the id .*/, 'is already taken'],
  [/: the edges from corners \d+ and \d+ meet$/, ''],
  [
    /^(has corners \d+ and \d+ in the same place|repeats its first corner.*)$/,
    'has two corners in the same place',
  ],
  [/^([A-H]\d) is river, .*/, 'is in the river on $1'],
  [/^([A-H]\d) is already taken by /, 'shares $1 with '],
  [/^[A-H]\d is already an objective$/, 'shares its square with another'],
  [/^([A-H]\d) is already (\w+)$/, 'is painted on $1, which is already $2'],
  [/^there is no profile called "(.*)"$/, 'is “$1”, and there is no such profile'],
  [/^".*" is kept for contacts/, 'is kept for contacts'],
  [/: one row's upTo must reach .*/, ''],
  [/^a volley could need/, 'is too high: $&'],
  [/ \([A-Z]\d+\)$/, ''],
];

function fieldOf(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;
}

function textOf(value: unknown, key: string): string | undefined {
  const field = fieldOf(value, key);
  return typeof field === 'string' && field.trim() !== '' ? field : undefined;
}

/** A piece's id as the map writes it: "north-hedge" is "north hedge". */
export function idInWords(id: string): string {
  return id.replaceAll('-', ' ');
}

function inWords(field: string): string {
  return FIELD_NAMES.get(field) ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** An item of a list goes by its name or id, or else by its kind, its square or its number. */
function nameOf(item: unknown, list: string, index: number): string {
  const [id, kind, square] = ['id', 'kind', 'square'].map((key) => textOf(item, key));
  const name = textOf(item, 'name') ?? (id && idInWords(id));
  if (name) return `“${capitalised(name)}”`;
  if (kind) return `the ${kind}`;
  const noun = list === 'table' ? 'row' : list.replace(/s$/, '');
  return square ? `the ${noun} on ${square}` : `${noun} ${index + 1}`;
}

/** `/sides/0/zone/2` is "the zone of “Garrison”", and `/terrain/3/outline/0` is "“Barn”". */
function subjectOf(document: unknown, pointer: string): string {
  const steps = pointer.split('/').slice(1);
  let [value, piece]: [unknown, string | undefined] = [document, undefined];
  let fields: string[] = [];
  for (const step of steps) {
    const inList = Array.isArray(value);
    value = fieldOf(value, step);
    const list = fields.at(-1) ?? '';
    if (!inList) fields.push(step);
    else if (typeof value === 'object' && ![...PLACES, 'zone'].includes(list))
      [piece, fields] = [`${nameOf(value, list, Number(step))}${piece ? ` of ${piece}` : ''}`, []];
  }
  const named = fields.filter((field) => !PLACES.includes(field)).map((field) => `the ${inWords(field)}`);
  return [...named.reverse(), ...(piece ? [piece] : [])].join(' of ') || 'the scenario';
}

/** The name of whatever has this id, anywhere in a document. */
function nameWithId(value: unknown, id: string): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (textOf(value, 'id') === id) return nameOf(value, '', 0);
  return Object.values(value).reduce<string | undefined>(
    (found, inner) => found ?? nameWithId(inner, id),
    undefined,
  );
}

/** Tells each fault by its piece's name. Those that then read the same, such as four corners off the table, are told once. */
export function named(document: unknown, faults: readonly Schemas['Fault'][]): NamedFault[] {
  const told = faults.map(({ pointer, detail }) => {
    const words = REWORDINGS.reduce((text, [pattern, plain]) => text.replace(pattern, plain), detail).replace(
      /(?:the soldier |the solid terrain |(?<= with ))"(.+?)"(?=$|[:,])/,
      (whole, id: string) => nameWithId(document, id) ?? whole,
    );
    return { pointer, text: `${capitalised(subjectOf(document, pointer))} ${words}.` };
  });
  const keyOf = ({ pointer, text }: NamedFault): string => `${pointer.replace(/\/\d+$/, '')} ${text}`;
  return [...new Map(told.map((fault) => [keyOf(fault), fault])).values()];
}

export function faultsIn(document: unknown): NamedFault[] {
  return named(document, checkScenario(document).faults ?? []);
}

/** The faults of the part of the document at `pointer`, such as `/terrain/3`. */
export function faultsAt(faults: readonly NamedFault[], pointer: string): NamedFault[] {
  return faults.filter((fault) => `${fault.pointer}/`.startsWith(`${pointer}/`));
}
