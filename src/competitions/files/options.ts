import type { Field } from './columns/headings.ts';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const SCORE_ORDERS = ['columns', 'home-first', 'winner-first'] as const;

/** A heading or a position, such as `#3`, for each field. An empty one says that no column holds that field. */
export type Chosen = Partial<Record<Field, string | undefined>>;

/** All that an organiser can say about a file. An answer to a question is some of these. */
export interface ImportOptions {
  readonly columns?: Chosen | undefined;
  readonly header?: boolean | undefined;
  readonly encoding?: string | undefined;
  readonly sheet?: string | undefined;
  readonly allSheets?: boolean | undefined;
  readonly dateOrder?: DateOrder | undefined;
  readonly year?: number | undefined;
  readonly scoreOrder?: (typeof SCORE_ORDERS)[number] | undefined;
  readonly thousands?: boolean | undefined;
  /** Which column counts where two disagree: `Winner>Score`, or `Winner` against any other. */
  readonly trust?: string[] | undefined;
  readonly mergeMirrored?: boolean | undefined;
  readonly dropCounters?: boolean | undefined;
  readonly formerNames?: boolean | undefined;
  readonly replace?: boolean | undefined;
  readonly removeMissing?: boolean | undefined;
}

/** `more` wins, except that choices of columns and of which to trust add up. An empty `trust` drops the earlier ones. */
export function combined<Options extends ImportOptions>(
  options: ImportOptions,
  more: Options,
): ImportOptions & Options {
  const given = Object.fromEntries(Object.entries(more).filter(([, value]) => value !== undefined));
  return {
    ...more,
    ...options,
    ...given,
    ...(options.columns && more.columns && { columns: { ...options.columns, ...more.columns } }),
    ...(options.trust &&
      more.trust?.every(Boolean) && { trust: [...new Set([...options.trust, ...more.trust])] }),
  };
}
