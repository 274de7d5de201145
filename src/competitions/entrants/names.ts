import { nameKey } from '../../text/names.ts';

export const MAX_NAME = 100;

/** A name as it is kept: composed, with single spaces and no invisible marks. */
export function tidyName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/**
 * The key that entrants' names are compared by. They are typed by hand, so it also ignores spaces and the style of
 * apostrophes.
 */
export function entrantKey(name: string): string {
  return nameKey(name).replace(/[‘’]/g, "'").replaceAll(' ', '');
}

/** Finds names that are probably misspellings of each other. A lookup takes the same time however many it holds. */
export class LookAlikes {
  readonly #byTrait = new Map<string, string>();

  /** Adds a name, and gives an earlier one that is close to it, if there is one. */
  add(name: string): string | null {
    const traits = traitsOf(name);
    const close = traits.map((trait) => this.#byTrait.get(trait)).find((known) => known !== undefined);
    for (const trait of traits) if (!this.#byTrait.has(trait)) this.#byTrait.set(trait, name);
    return close ?? null;
  }
}

export function areAlike(one: string, other: string): boolean {
  const traits = new Set(traitsOf(one));
  return traitsOf(other).some((trait) => traits.has(trait));
}

/**
 * Similar names share a trait: the same letters without accents and punctuation, the same words in another order,
 * the same consonants, or a difference of one letter. Their numbers must agree, since "Team 1" is not a
 * misspelling of "Team 2".
 */
function traitsOf(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const numbers = (plain.match(/\d+/g) ?? []).map(Number).join();
  const words = plain.match(/\p{L}+/gu) ?? [];
  const letters = words.join('');
  const consonants = letters.replace(/(?<!^)[aeiouy]/g, '').replace(/(.)\1+/g, '$1');
  const slips =
    letters.length < 4 ? [] : [...letters].map((_, index, all) => all.toSpliced(index, 1).join(''));
  if (letters === '' && numbers === '') return [];
  return [
    letters,
    words.toSorted().join(''),
    ...(consonants.length < 3 ? [] : [`-${consonants}`]),
    ...slips,
  ].map((trait) => `${trait} ${numbers}`);
}
