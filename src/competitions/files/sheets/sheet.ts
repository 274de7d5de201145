export const MAX_BYTES = 5 * 1024 * 1024;

/** How far down and across the header is looked for. */
export const PREAMBLE_LINES = 200;
export const MAX_COLUMNS = 1000;

export interface SheetRow {
  readonly row: number;
  readonly cells: readonly string[];
}

/** The rows of a table from its first on, without the blank ones. */
export interface Sheet {
  /** Only a workbook's sheets have names. */
  readonly name?: string;
  /** The cells were parted by commas, so its writer's decimal sign is a point. */
  readonly commaSeparated: boolean;
  readonly rows: readonly SheetRow[];
  /** The first cell that holds a formula which was never worked out. */
  readonly unworked?: { readonly row: number; readonly address: string } | undefined;
}

export function isFilled({ cells }: SheetRow): boolean {
  return cells.some((cell) => cell !== '');
}
