/** No font is at hand to measure, so these are about the widths of a broad, bold sans-serif, in ems. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\p{M}/u, 0],
  [/[ijlI .,:;'!|]/, 0.36],
  [/[ftr()-]/, 0.48],
  [/[mwMW@%\u1100-\u{10FFFF}]/u, 1.1],
  [/[\p{Lu}&]/u, 0.8],
];
const USUAL = 0.7;

/** The font size, up to `size`, at which `words` take no more than `width`. */
export function sizeToFit(words: string, width: number, size: number): number {
  const ems = [...words].reduce(
    (sum, letter) => sum + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? USUAL),
    0,
  );
  return Math.min(size, width / ems);
}
