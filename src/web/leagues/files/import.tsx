import './import.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { UmpireError, type Schemas } from '../../../client/index.ts';
import { useAction } from '../../parts/action.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { Checkbox, Field } from '../../parts/field.tsx';
import { Loaded, useLoad } from '../../parts/load.tsx';
import { Panel } from '../../parts/page.tsx';
import { useChange, useCurrent } from '../current.ts';
import { Question } from './question.tsx';
import { ReadingMenus, type Options } from './reading-menus.tsx';
import { changesIn, Report, Rows } from './report.tsx';

/** The file is kept as bytes, so the service imports exactly what it previewed. */
interface Upload {
  readonly name: string;
  readonly file: Uint8Array;
  readonly options: Options;
}

function Faults({ faults }: { faults: readonly { detail: string }[] }): VNode {
  return (
    <div class="error-message" role="alert">
      <b>Nothing was imported. Mend the file, and choose it again.</b>
      <ul>
        {faults.map(({ detail }, index) => (
          <li key={index}>{detail}</li>
        ))}
      </ul>
    </div>
  );
}

interface PreviewProps {
  readonly upload: Upload;
  readonly onChange: (upload: Upload | undefined) => void;
  readonly onImported: (report: Schemas['ImportReport']) => void;
}

function Preview({ upload, onChange, onImported }: PreviewProps): VNode {
  const { api, competitionId, competition } = useCurrent();
  const { busy, error, run } = useChange();
  const { file, options } = upload;
  const input = { competitionId, file, ...options };
  // A refusal is kept as a value, since it too says how the file is laid out. The menus stay while the next loads.
  const load = useLoad(
    () =>
      api.importResults({ ...input, dryRun: true }).then(
        (report) => ({ options, report, problem: undefined }),
        (failure: unknown) => {
          if (!(failure instanceof UmpireError && (failure.problem.errors ?? failure.problem.entrants)))
            throw failure;
          return { options, report: undefined, problem: failure.problem };
        },
      ),
    [file],
    [options, competition.seq],
  );
  const choose = (more: Options): void => onChange({ ...upload, options: { ...options, ...more } });

  return (
    <Loaded load={load}>
      {({ report, problem, options: previewed }) => (
        <>
          {problem?.question && <Question topic={problem.question} problem={problem} onAnswer={choose} />}
          {problem && !problem.question && <Faults faults={problem.errors ?? [problem]} />}
          <ReadingMenus
            key="menus"
            layout={report ?? problem}
            options={options}
            needed={problem?.question === 'columns'}
            yearless={Boolean(report?.yearless)}
            onChoose={choose}
          />
          {report && (
            <>
              <Rows title="The first rows, as they will be read" rows={report.firstRows} />
              {report.doubles.length > 0 && (
                <Checkbox
                  label="Replace the matches that are here already"
                  hint="Otherwise both count."
                  value={options.replace ?? false}
                  onChange={(replace) => choose({ replace })}
                />
              )}
              {(report.missing > 0 || options.removeMissing) && (
                <Checkbox
                  label="Remove the matches that this file lacks"
                  hint="Only those that came from earlier files."
                  value={options.removeMissing ?? false}
                  onChange={(removeMissing) => choose({ removeMissing })}
                />
              )}
              <p role="status">
                {changesIn(report) > 0
                  ? 'This is a preview. Nothing changes until you import it.'
                  : 'This file would change nothing.'}
              </p>
              <Report report={report} />
              <ErrorMessage error={error} />
              <div class="row apart">
                <button onClick={() => onChange(undefined)}>Cancel</button>
                {changesIn(report) > 0 && (
                  <button
                    class="primary"
                    disabled={busy || previewed !== options}
                    onClick={() => run(() => api.importResults(input).then(onImported))}
                  >
                    Import the file
                  </button>
                )}
              </div>
            </>
          )}
        </>
      )}
    </Loaded>
  );
}

export function Import(): VNode {
  const { competitionId } = useCurrent();
  const [upload, setUpload] = useState<Upload>();
  const [imported, setImported] = useState<Schemas['ImportReport']>();
  const { error, run } = useAction();

  async function read(input: HTMLInputElement): Promise<void> {
    const chosen = input.files?.[0];
    if (!chosen) return;
    setUpload({ name: chosen.name, file: new Uint8Array(await chosen.arrayBuffer()), options: {} });
    setImported(undefined);
    // Otherwise choosing the same file again, once it is mended, would not count as a change.
    input.value = '';
  }

  return (
    <Panel title="Import results">
      <Field
        label="Results file"
        hint="CSV or .xlsx, with a row for each match. You can choose its columns next. The same file twice adds nothing, and what you choose is remembered."
      >
        {(wiring) => (
          <input
            {...wiring}
            type="file"
            class="results-file"
            accept=".csv,.xlsx,.tsv,.txt,text/csv,text/plain"
            onChange={({ currentTarget }) => run(() => read(currentTarget))}
          />
        )}
      </Field>
      <ErrorMessage error={error} />
      {upload && <p class="file-name further">{upload.name}</p>}
      {upload && !imported && <Preview upload={upload} onChange={setUpload} onImported={setImported} />}
      {imported && (
        <>
          <p class="notice" role="status">
            <b>It is imported.</b> <a href={`/competitions/${competitionId}/standings`}>See the standings.</a>
          </p>
          <Report report={imported} />
        </>
      )}
    </Panel>
  );
}
