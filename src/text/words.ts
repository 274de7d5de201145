export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 pin", "3 pins", "2 men". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** At most `most` characters, ending in an ellipsis if any were cut. */
export function clipped(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

/** A chance in whole percent. One that is uncertain is never called 0% or 100%. */
export function percent(chance: number): string {
  const isCertain = chance < 1e-9 || chance > 1 - 1e-9;
  const rounded = Math.round(100 * chance);
  return `${isCertain ? rounded : Math.min(Math.max(rounded, 1), 99)}%`;
}

/** "a 41% chance", "an 80% chance". */
export function aChanceOf(chance: number): string {
  const share = percent(chance);
  return `${/^(8|11%|18%)/.test(share) ? 'an' : 'a'} ${share} chance`;
}
