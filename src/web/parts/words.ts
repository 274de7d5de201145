export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Never rounds an uncertain chance to 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return '<1%';
  if (chance < 1 - 1e-9 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

export function nameOf({ name }: { name: string | null }): string {
  return name ?? 'A former player';
}
