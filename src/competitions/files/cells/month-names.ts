const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt'];

export function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function namesOf(part: 'month' | 'weekday', count: number, dateOf: (index: number) => number): string[][] {
  const formats = LANGUAGES.map(
    (language) => new Intl.DateTimeFormat(language, { [part]: 'long', timeZone: 'UTC' }),
  );
  return Array.from({ length: count }, (_, index) =>
    formats.map((format) => withoutAccents(format.format(dateOf(index)))),
  );
}

const MONTHS = namesOf('month', 12, (month) => Date.UTC(2001, month));
const WEEKDAYS = namesOf('weekday', 7, (day) => Date.UTC(2001, 0, day + 1)).flat();

/** The English name of the month that a word or its abbreviation names. */
export function monthNamed(word: string): string | undefined {
  const start = withoutAccents(word);
  const months = MONTHS.filter((names) => names.some((name) => name.startsWith(start)));
  return start.length >= 3 && months.length === 1 ? months[0]?.[0] : undefined;
}

/** The English name of a month from 1 to 12. */
export function monthNumbered(number: number): string | undefined {
  return MONTHS[number - 1]?.[0];
}

export function isWeekday(word: string): boolean {
  return word.length > 1 && WEEKDAYS.some((name) => name.startsWith(word));
}
