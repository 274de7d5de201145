/** SVG that is already safe. Anything else put into `svg` is escaped, so a name can only ever be text. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

/** Characters that XML 1.0 cannot hold, even escaped. */
const NOT_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

function written(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === 'number') return String(Math.round(part * 1000) / 1000);
  if (typeof part === 'string')
    return part.replace(NOT_XML, '\uFFFD').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return part ? part.map(written).join('') : '';
}

export function svg(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.reduce((text, string, index) => text + written(parts[index - 1]) + string));
}
