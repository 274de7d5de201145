import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Input, Schemas } from '../../../client/index.ts';
import { Select } from '../../parts/field.tsx';
import { keysOf } from '../wording.ts';

export type Options = Omit<Input<'importResults'>, 'competitionId' | 'file' | 'dryRun'>;

const COLUMNS: Record<keyof Schemas['ImportColumns'], string> = {
  home: 'Home side',
  away: 'Away side',
  homeScore: 'Home score',
  awayScore: 'Away score',
  result: 'Result',
  outcome: 'Outcome',
  winner: 'Winner',
  loser: 'Loser',
  round: 'Round',
  roundName: 'Round name',
  date: 'Date',
  id: 'Id',
  points: 'Points adjustment',
  reason: 'Adjustment reason',
};

const ENCODINGS = [
  { value: '', label: 'Automatic' },
  { value: 'utf-8', label: 'UTF-8' },
  { value: 'utf-16', label: 'UTF-16' },
  { value: 'windows-1252', label: 'Western (Windows)' },
  { value: 'macintosh', label: 'Western (Mac)' },
  { value: 'windows-1250', label: 'Central European' },
  { value: 'windows-1251', label: 'Cyrillic' },
  { value: 'shift_jis', label: 'Japanese' },
  { value: 'gb18030', label: 'Chinese' },
];

interface Props {
  readonly layout: Pick<Schemas['Problem'], 'headings' | 'columns' | 'sheet' | 'sheets'> | undefined;
  readonly options: Options;
  /** The file cannot be read until its columns are chosen. */
  readonly needed: boolean;
  readonly onChoose: (options: Options) => void;
}

/** The menus that say how a file is read: its columns, and its sheet or its encoding. */
export function ReadingMenus({ layout = {}, options, needed, onChoose }: Props): VNode {
  const { headings = [], columns = {}, sheet, sheets = [] } = layout;
  const [opened, setOpened] = useState(false);
  const choicesOf = (values: string[]): { value: string; label: string }[] =>
    values.map((value) => ({ value, label: value }));
  return (
    <details open={opened || needed} onToggle={({ currentTarget }) => setOpened(currentTarget.open)}>
      <summary>Choose the columns, or the {sheet ? 'sheet' : 'encoding'}</summary>
      <div class="reading-menus">
        {sheet ? (
          <Select
            label="Sheet"
            value={sheet}
            choices={choicesOf(sheets)}
            onChange={(name) => onChoose({ sheet: name, columns: {} })}
          />
        ) : (
          <Select
            label="Encoding"
            value={options.encoding ?? ''}
            choices={ENCODINGS}
            onChange={(name) => onChoose({ encoding: name || undefined, columns: {} })}
          />
        )}
        {headings.length > 0 &&
          keysOf(COLUMNS).map((field) => (
            <Select
              key={field}
              label={COLUMNS[field]}
              value={options.columns?.[field] ?? columns[field] ?? ''}
              choices={[{ value: '', label: 'None' }, ...choicesOf(headings)]}
              onChange={(heading) => onChoose({ columns: { ...options.columns, [field]: heading } })}
            />
          ))}
      </div>
    </details>
  );
}
