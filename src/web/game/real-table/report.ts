import { UmpireError, type Problem, type Schemas } from '../../../client/index.ts';

/** A deck, or a size of die. */
type Source = NonNullable<Problem['needs']>;

export type Need = Source & Pick<Problem, 'occasion' | 'shuffle'> & { readonly purpose: string };

/** A card is text, and a die's face is a number. */
export interface Answer {
  readonly to: Source;
  readonly value: string | number;
}

export interface Entry extends Answer {
  readonly to: Need;
}

export interface Reported {
  readonly cards: string[];
  readonly dice: number[];
}

/** The cards and dice of one command, as far as they have been entered. */
export interface Report {
  readonly entries: readonly Entry[];
  /** Null once the command has all that it needs. */
  readonly need: Need | null;
  /** Those that were entered before a change, and have found no place since. */
  readonly spare: readonly Answer[];
  readonly endsGame: boolean;
}

/** Tries the command with these cards and dice. */
export type Preview = (reported: Reported) => Promise<Schemas['Preview']>;

export function reportedIn(entries: readonly Answer[]): Reported {
  const values = entries.map(({ value }) => value);
  return {
    cards: values.filter((value) => typeof value === 'string'),
    dice: values.filter((value) => typeof value === 'number'),
  };
}

/** Asks the service what comes after `entries`. It rejects if one of them is impossible. */
export async function checked(
  preview: Preview,
  entries: readonly Entry[],
  spare: readonly Answer[],
): Promise<Report> {
  try {
    const { endsGame = false } = await preview(reportedIn(entries));
    return { entries, need: null, spare, endsGame };
  } catch (error) {
    if (!(error instanceof UmpireError) || !error.problem.needs) throw error;
    const { needs, purpose = '', occasion, shuffle } = error.problem;
    const need = {
      ...needs,
      purpose: purpose.replaceAll('-', ' '),
      ...(occasion && { occasion }),
      ...(shuffle && { shuffle }),
    };
    return { entries, need, spare, endsGame: false };
  }
}

function nameOf(source: Source): string {
  return source.kind === 'card' ? `deck ${source.deck}` : `D${source.sides}`;
}

/**
 * Answers from the spare cards and dice for as long as there are any. Each deck's cards keep the order in which they
 * came off it, though a change may have given them new purposes. One that has already left its deck is dropped, and
 * asked for again, with `refusal` to say why.
 */
export async function refilled(
  preview: Preview,
  start: Report,
): Promise<{ report: Report; refusal?: unknown }> {
  let report = start;
  for (;;) {
    const { entries, need } = report;
    const next = need && report.spare.find(({ to }) => nameOf(to) === nameOf(need));
    if (!next) return { report };
    const spare = report.spare.filter((answer) => answer !== next);
    try {
      report = await checked(preview, [...entries, { to: need, value: next.value }], spare);
    } catch (error) {
      if (!(error instanceof UmpireError) || error.code !== 'card-not-in-deck') throw error;
      return { report: { ...report, spare }, refusal: error };
    }
  }
}
