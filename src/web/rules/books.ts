import { fetchCode } from '../parts/fetch-code.ts';

/** A rulebook, as the build made it from the manual. */
export interface Book {
  readonly html: string;
  readonly sections: readonly { id: string; title: string }[];
}

const BOOKS = import.meta.glob<Book>('../../../docs/rules/*.md', { import: 'default' });

function pathOf(ruleset: string): string {
  return `../../../docs/rules/${ruleset}.md`;
}

export async function rulebook(ruleset: string): Promise<Book> {
  const open = BOOKS[pathOf(ruleset)];
  if (!open) throw new Error('There is no such rulebook.');
  return fetchCode('The rulebook', open);
}

/** A rule's number starts with the initial of its ruleset. */
export function ruleLink(rule: string): string {
  const anchor = rule.toLowerCase();
  const ruleset = Object.keys(BOOKS)
    .map((path) => path.replace(/^.*\/|\.md$/g, ''))
    .find((name) => name.startsWith(anchor.charAt(0)));
  return ruleset ? `/rules/${ruleset}#${anchor}` : '/rules';
}
