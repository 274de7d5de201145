export const COLUMNS = [...'ABCDEFGH'];
/** From the top of the picture, which is the enemy's edge. */
export const ROWS = [8, 7, 6, 5, 4, 3, 2, 1];
export const SQUARES = ROWS.flatMap((row) => COLUMNS.map((column) => `${column}${row}`));
export const SIZE = COLUMNS.length;
export const VIEW_BOX = `0 0 ${SIZE} ${SIZE}`;

/** A square's top left corner, counted in squares from the picture's. */
export function cornerOf(square: string): { x: number; y: number } {
  const index = SQUARES.indexOf(square);
  return { x: index % SIZE, y: Math.floor(index / SIZE) };
}

export function squareAt(x: number, y: number): string | undefined {
  return x >= 0 && x < SIZE ? SQUARES[y * SIZE + x] : undefined;
}

export function pathThrough(squares: readonly string[]): string {
  return `M${squares
    .map(cornerOf)
    .map(({ x, y }) => `${x + 0.5} ${y + 0.5}`)
    .join('L')}`;
}
