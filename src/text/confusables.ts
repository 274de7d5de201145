import unhomoglyph from 'unhomoglyph';
import { nameKey } from './names.ts';

/** The skeleton of Unicode's UTS #39, which strings that look alike share. */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize('NFD')).normalize('NFD');
}

function caselessSkeleton(text: string): string {
  return `caseless ${skeleton(nameKey(text)).toLowerCase()}`;
}

/** A right-to-left override draws its text backwards, and the blank Braille cell is drawn as a space. */
function asDrawn(name: string): string {
  return name
    .replace(/\u202E[^\u202C]*/g, (overridden) => [...overridden].reverse().join(''))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\s\u2800]+/g, ' ')
    .trim();
}

/**
 * Two names can be mistaken for each other if they share one of these. One is not enough, because names ignore case
 * and looks do not: `I` looks like `l` while `i` does not, and the Cyrillic `В` looks like `B` while `в` is no `b`.
 */
export function skeletonsOf(name: string): string[] {
  const visible = asDrawn(name);
  const inLatin = visible.replace(/\P{ASCII}+/gu, skeleton);
  return [...new Set([`cased ${skeleton(visible)}`, caselessSkeleton(visible), caselessSkeleton(inLatin)])];
}
