import type { VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { counted } from '../../parts/words.ts';
import type { Options } from './reading-menus.tsx';

type Problem = Schemas['Problem'];

const QUESTIONS: Record<NonNullable<Problem['question']>, string> = {
  columns: 'Which column holds what?',
  'date-order': 'Which comes first in these dates?',
  header: 'Is the first row headings, or a match?',
  sheet: 'Which sheet holds the results?',
  result: 'The file gives two results for one match. Which is right?',
  thousands: 'Is a score such as 1.250 over a thousand?',
  mirrored: 'Is each match listed twice, once from each side?',
  counters: 'Are names that differ only by a number one entrant?',
  'former-names': 'A name in the file has changed hands. Who is meant?',
  doubles: 'Are these rows matches that are here already?',
};

interface Props {
  readonly topic: keyof typeof QUESTIONS;
  readonly problem: Problem;
  readonly onAnswer: (options: Options) => void;
}

/** The ways in which a file could be read, each with the rows as it would have them. */
export function Question({ topic, problem: { rows = [], answers = [] }, onAnswer }: Props): VNode {
  const unshown = rows.length - (answers[0]?.readings.length ?? 0);
  return (
    <>
      <p class="notice" role="alert">
        <b>{QUESTIONS[topic]}</b>{' '}
        {answers.length > 0
          ? 'Nothing is imported until you choose.'
          : 'Choose the two sides, and the result or both scores. Use each column once.'}
      </p>
      <div class="import-answers">
        {answers.map(({ label, options, readings }) => (
          <div key={label} class="stack tight" role="group" aria-label={label}>
            <button onClick={() => onAnswer(options)}>{label}</button>
            {readings.map(({ row, sheet, text }) => (
              <p key={`${sheet} ${row}`} class="small">
                <span class="soft">{sheet === undefined ? `Row ${row}:` : `${sheet}, row ${row}:`}</span>{' '}
                {text}
              </p>
            ))}
          </div>
        ))}
      </div>
      {answers.length > 0 && unshown > 0 && (
        <p class="soft small">The answer holds for at least {counted(unshown, 'more row')} too.</p>
      )}
    </>
  );
}
