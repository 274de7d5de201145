import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Input, Schemas } from '../../../client/index.ts';
import { Checkbox, Select, type Choice } from '../../parts/field.tsx';
import { NumberField } from '../number-field.tsx';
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
  group: 'Group',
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
  readonly layout:
    Pick<Schemas['Problem'], 'allColumns' | 'columns' | 'sheet' | 'sheets' | 'options'> | undefined;
  readonly options: Options;
  /** The file cannot be read until its columns are chosen. */
  readonly needed: boolean;
  /** Some of its dates have no year. */
  readonly yearless: boolean;
  readonly onChoose: (options: Options) => void;
}

/** The answers that were given, or that the competition remembers, so that each can be changed. */
const ANSWERS = {
  header: 'The first row is headings',
  allSheets: 'Read every sheet',
  thousands: '1.250 is over a thousand',
  mergeMirrored: 'Each match is listed twice',
  dropCounters: 'Names that differ only by a number are one entrant',
} satisfies Partial<Record<keyof Options, string>>;

const DATE_ORDERS = [
  { value: 'dmy', label: 'Day first' },
  { value: 'mdy', label: 'Month first' },
] as const;

const SCORE_ORDERS = [
  { value: 'columns', label: 'In the order of the columns' },
  { value: 'home-first', label: 'Home side first' },
  { value: 'winner-first', label: 'Winner first' },
] as const;

function columnChoice({ ref, heading, example }: Schemas['FileColumn'], index: number): Choice<string> {
  return { value: ref, label: ref === heading ? heading : `Column ${index + 1}: ${heading || example}` };
}

function Year({ year, onChoose }: { year: number | undefined; onChoose: Props['onChoose'] }): VNode {
  const [typed, setTyped] = useState(String(year ?? ''));
  return (
    <NumberField
      label="Year"
      hint="For dates that have none: the year of the first match."
      whole
      value={typed}
      onChange={(text) => {
        setTyped(text);
        if (/^(?:1[89]|2[01])\d\d$/.test(text)) onChoose({ year: Number(text) });
      }}
    />
  );
}

/** The menus that say how a file is read: its columns, its sheet or its encoding, and any answers. */
export function ReadingMenus({ layout = {}, options: given, needed, yearless, onChoose }: Props): VNode {
  const { allColumns = [], columns = {}, sheet, sheets = [] } = layout;
  const options = { ...layout.options, ...given };
  const [opened, setOpened] = useState(false);
  return (
    <details
      open={opened || needed || yearless}
      onToggle={({ currentTarget }) => setOpened(currentTarget.open)}
    >
      <summary>Choose the columns, or the {sheet ? 'sheet' : 'encoding'}</summary>
      <div class="reading-menus">
        {sheet ? (
          <Select
            label="Sheet"
            value={sheet}
            choices={sheets.map((name) => ({ value: name, label: name }))}
            onChange={(name) => onChoose({ sheet: name, allSheets: undefined, columns: {} })}
          />
        ) : (
          <Select
            label="Encoding"
            value={options.encoding ?? ''}
            choices={ENCODINGS}
            onChange={(name) => onChoose({ encoding: name || undefined, columns: {} })}
          />
        )}
        {allColumns.length > 0 &&
          keysOf(COLUMNS).map((field) => (
            <Select
              key={field}
              label={COLUMNS[field]}
              value={given.columns?.[field] ?? columns[field] ?? ''}
              choices={[{ value: '', label: 'None' }, ...allColumns.map(columnChoice)]}
              onChange={(heading) => onChoose({ columns: { ...given.columns, [field]: heading } })}
            />
          ))}
        {(yearless || options.year) && <Year year={options.year} onChoose={onChoose} />}
        {options.dateOrder && (
          <Select
            label="Dates"
            value={options.dateOrder}
            choices={DATE_ORDERS}
            onChange={(dateOrder) => onChoose({ dateOrder })}
          />
        )}
        {columns.result && (
          <Select
            label="Scores"
            value={options.scoreOrder ?? 'columns'}
            choices={SCORE_ORDERS}
            onChange={(scoreOrder) => onChoose({ scoreOrder })}
          />
        )}
      </div>
      {keysOf(ANSWERS).map(
        (name) =>
          options[name] !== undefined && (
            <Checkbox
              key={name}
              label={ANSWERS[name]}
              value={options[name]}
              onChange={(value) => onChoose({ [name]: value })}
            />
          ),
      )}
      {options.trust?.some(Boolean) && (
        <Checkbox
          label={`Where columns disagree, go by ${options.trust.join(', ').replaceAll('>', ' over ')}`}
          value
          onChange={() => onChoose({ trust: [''] })}
        />
      )}
    </details>
  );
}
