import type { Problem, Schemas } from '../../client/index.ts';
import { capitalised } from './words.ts';

/** For problems whose detail is written for a programmer. */
const BY_CODE = new Map([
  ['unreachable', 'No answer came from the service. Check your connection.'],
  ['unavailable', 'The service cannot answer just now. Wait a moment, and check what went through.'],
  ['stale-seq', 'Something else happened first. Look at how things stand now, and then try again.'],
]);

/** What the forms call a field, where that is not its name in the API split into words. */
const FIELD_LABELS = new Map([
  ['atLeast', 'least lead'],
  ['maxEntrants', 'number of places'],
  ['maxRequestedByes', 'number of byes that each may ask for'],
  ['rounds', 'number of rounds'],
  ['attempts', 'number of attempts'],
  ['tieBreaks', 'tie-breaks'],
  ['win', 'value of a win'],
  ['draw', 'value of a draw'],
  ['loss', 'value of a loss'],
  ['bye', 'value of a bye'],
  ['requestedBye', 'value of a requested bye'],
  ['secondsPerMove', 'time for each move'],
  ['expiresAt', 'expiry'],
  ['url', 'address'],
  ['credential', 'passkey'],
]);

/** Fields that only group others, which no form names. */
const GROUPS = ['points', 'clock', 'command', 'result'];

const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^must (not be blank|have at least 1 character)$/, 'cannot be left empty'],
  [/^is required\b.*/, 'is missing'],
  [/^repeats (-?[\d.]+)$/, 'is $1, the same as an earlier one'],
  [/^repeats \S+$/, 'is the same as an earlier one'],
  [/^is (not|neither "me" nor) the id of .*/, 'could not be found'],
  [/^must be a string$/, 'must be text'],
];

/** A fault that starts with one of these reads on from the name of its field. */
const VERB = /^(is|has|must|cannot|could|needs|holds|repeats|applies|overlaps|comes)\b/;

/** A field's name in backticks, or a route. */
const API_TERM = /`\w+`|\/v1\//;

function labelOf(field: string): string {
  return FIELD_LABELS.get(field) ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** `/margins/1/atLeast` is "the least lead of margin 2". A scenario is typed as JSON, so its fields keep their names. */
function placeOf(pointer: string): string {
  const path = pointer.split('/').slice(1);
  const typed = path[0] === 'scenario' && path.length > 1;
  const steps = typed ? path.slice(1) : path;
  const isIndex = (step = ''): boolean => /^\d+$/.test(step);
  const parts = steps.flatMap((step, index) => {
    const next = steps[index + 1];
    if (isIndex(step)) return [];
    if (isIndex(next)) return `${labelOf(step).replace(/(ch)es$|s$/, '$1')} ${Number(next) + 1}`;
    if (typed) return `"${step}"`;
    return next !== undefined && GROUPS.includes(step) ? [] : `the ${labelOf(step)}`;
  });
  return parts.reverse().join(' of ') || 'what you sent';
}

function faultText({ pointer, detail }: Schemas['Fault']): string {
  // A fault in a file is a whole sentence already, which names its row.
  if (/^\p{Lu}.*\.$/su.test(detail)) return detail;
  const place = placeOf(pointer);
  const words = REWORDINGS.reduce((text, [pattern, plain]) => text.replace(pattern, plain), detail);
  if (API_TERM.test(words)) return `Check ${place}.`;
  return VERB.test(words) ? `${capitalised(place)} ${words}.` : `Check ${place}: ${words}.`;
}

/** A problem in a player's words: one sentence for each fault, or else its detail, less any advice to programmers. */
export function problemTexts({ code, detail, errors = [] }: Problem): string[] {
  if (errors.length > 0) return [...new Set(errors.map(faultText))];
  const plain = detail
    .replaceAll('. ', '.\n')
    .split('\n')
    .filter((sentence) => !API_TERM.test(sentence));
  return [BY_CODE.get(code) ?? (plain.join(' ') || 'That cannot be done here.')];
}
