import type { VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { counted, nameOf } from '../../parts/words.ts';
import { Figures } from '../../players/figures.tsx';
import { amount, fixtureOf, keysOf, scorelineOf } from '../wording.ts';

type ImportReport = Schemas['ImportReport'];

const SKIPS_SHOWN = 10;

const ACTIONS: Record<Schemas['ImportAction'] | 'unchanged', { label: string; hint?: string }> = {
  added: { label: 'New' },
  recorded: { label: 'First result' },
  corrected: { label: 'Corrected' },
  unchanged: { label: 'Unchanged' },
  kept: { label: 'Kept', hint: 'the match has had a result from elsewhere since, which stays.' },
  missing: {
    label: 'Missing',
    hint: 'an earlier file had the match, and this one does not. It stays, unless you remove it.',
  },
};

export function changesIn({
  added,
  recorded,
  corrected,
  removed,
  guests,
  adjustments,
  mendedNames,
}: ImportReport): number {
  return added + recorded + corrected + removed + guests.length + adjustments.length + mendedNames.length;
}

function placeOf({ round, roundName, date }: Schemas['ImportedMatch']): string[] {
  return [roundName ?? (round === null ? null : `round ${round}`), date].filter((part) => part !== null);
}

export function Rows({
  title,
  rows,
}: {
  title: string;
  rows: readonly Schemas['ImportRow'][];
}): VNode | null {
  if (rows.length === 0) return null;
  return (
    <div class="stack tight">
      <h3>{title}</h3>
      {rows.map(({ row, match, result }) => (
        <p key={row}>
          <span class="soft">Row {row}:</span>{' '}
          {[fixtureOf(match), ...(result ? [scorelineOf(match, result)] : []), ...placeOf(match)].join(' · ')}
        </p>
      ))}
    </div>
  );
}

function Guests({ guests, removedGuests }: Pick<ImportReport, 'guests' | 'removedGuests'>): VNode | null {
  if (guests.length === 0) return null;
  return (
    <div class="stack tight">
      <h3>{counted(guests.length, 'new guest')}</h3>
      <p>{guests.map(({ name }) => name).join(' · ')}</p>
      {guests
        .filter(({ closeTo }) => closeTo !== null && !removedGuests.some(({ name }) => name === closeTo))
        .map(({ id, name, closeTo }) => (
          <p key={id} class="notice">
            Is <b>{name}</b> a slip for <b>{closeTo}</b>? As the file stands, they are two people.
          </p>
        ))}
    </div>
  );
}

function Adjustments({ adjustments }: Pick<ImportReport, 'adjustments'>): VNode | null {
  if (adjustments.length === 0) return null;
  return (
    <div class="stack tight">
      <h3>{counted(adjustments.length, 'new adjustment')}</h3>
      {adjustments.map(({ row, entrant, points, reason }) => (
        <p key={row}>{`${nameOf(entrant)} ${amount(points, 'always')}: ${reason}`}</p>
      ))}
    </div>
  );
}

function Changes({ changes }: Pick<ImportReport, 'changes'>): VNode | null {
  if (changes.length === 0) return null;
  return (
    <div class="import-changes sideways" role="region" aria-label="Changes, row by row" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th class="number">Row</th>
            <th>Match</th>
            <th>Result</th>
          </tr>
        </thead>
        <tbody>
          {changes.map(({ action, row, match, before, after }) => (
            <tr key={match.id}>
              <td class="number">{row}</td>
              <td>
                {fixtureOf(match)}
                <small>{[ACTIONS[action].label, ...placeOf(match)].filter(Boolean).join(' · ')}</small>
              </td>
              <td>
                {after ? scorelineOf(match, after) : match.away && action !== 'missing' && 'Not played'}
                {before && action !== 'kept' && action !== 'missing' && (
                  <small>Before: {scorelineOf(match, before)}</small>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Report({ report }: { report: ImportReport }): VNode {
  const actions = keysOf(ACTIONS).filter((action) => report[action] > 0);
  const unlisted = report.added - report.changes.filter(({ action }) => action === 'added').length;
  return (
    <>
      <Figures
        of={[
          ['Rows', report.rows],
          ...actions.map((action) => [ACTIONS[action].label, report[action]] as const),
        ]}
      />
      {actions
        .map((action) => ACTIONS[action])
        .map(({ label, hint }) => hint && <p key={label} class="soft small">{`${label}: ${hint}`}</p>)}
      {report.removed > 0 && <p>Removed: {counted(report.removed, 'missing match', 'missing matches')}.</p>}
      {report.removedGuests.length > 0 && (
        <p>Taken out, with no matches left: {report.removedGuests.map(nameOf).join(' · ')}</p>
      )}
      {report.yearless > 0 && (
        <p class="soft small">Left undated, as the date has no year: {counted(report.yearless, 'row')}.</p>
      )}
      {report.skipped.slice(0, SKIPS_SHOWN).map(({ row, sheet, cause }) => (
        <p key={`${sheet} ${row}`} class="soft small">{`Row ${row} is skipped. ${cause}`}</p>
      ))}
      {report.skipped.length > SKIPS_SHOWN && (
        <p class="soft small">Skipped in all: {counted(report.skipped.length, 'row')}.</p>
      )}
      {report.mendedNames.map(({ entrant, name, renames }) => (
        <p key={entrant.id}>
          {renames ? `${nameOf(entrant)} becomes ${name}.` : `${name} is ${nameOf(entrant)}.`}
        </p>
      ))}
      <Guests guests={report.guests} removedGuests={report.removedGuests} />
      <Adjustments adjustments={report.adjustments} />
      {report.ignoredColumns.length > 0 && (
        <div class="stack tight">
          <h3>Ignored columns</h3>
          <p>{report.ignoredColumns.join(' · ')}</p>
        </div>
      )}
      <Changes changes={report.changes} />
      {unlisted > 0 && (
        <p class="soft small">And {counted(unlisted, 'more new match', 'more new matches')}.</p>
      )}
    </>
  );
}
