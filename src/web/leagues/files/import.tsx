import './import.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { UmpireError, type Schemas } from '../../../client/index.ts';
import { useAction } from '../../parts/action.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { Field } from '../../parts/field.tsx';
import { Loaded, useLoad } from '../../parts/load.tsx';
import { Panel } from '../../parts/page.tsx';
import { useChange, useCurrent } from '../current.ts';
import { changesIn, Report } from './report.tsx';

/** The file is kept as bytes: the service works out the encoding, and imports exactly what it previewed. */
interface Upload {
  readonly name: string;
  readonly file: Uint8Array;
  readonly dateOrder?: Schemas['DateOrder'];
}

/** Marks where the service's message about dates goes on to advice that is only for API callers. */
const DATE_ORDER_WANTED = /\s*Send the file again with \?dateOrder=.*/;

function Faults({ faults }: { faults: readonly Schemas['Fault'][] }): VNode {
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
  const { file, dateOrder } = upload;
  const input = { competitionId, file, ...(dateOrder && { dateOrder }) };
  const load = useLoad(() => api.importResults({ ...input, dryRun: true }), [upload], [competition.seq]);
  const problem = load.error instanceof UmpireError ? load.error.problem : undefined;

  if (problem && DATE_ORDER_WANTED.test(problem.detail)) {
    return (
      <>
        <p class="notice" role="alert">
          <b>Which comes first in these dates?</b> {problem.detail.replace(DATE_ORDER_WANTED, '')}
        </p>
        <div class="row">
          <button onClick={() => onChange({ ...upload, dateOrder: 'dmy' })}>The day, as in 31/12</button>
          <button onClick={() => onChange({ ...upload, dateOrder: 'mdy' })}>The month, as in 12/31</button>
        </div>
      </>
    );
  }
  if (problem?.errors) return <Faults faults={problem.errors} />;
  return (
    <Loaded load={load}>
      {(report) => (
        <>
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
                disabled={busy}
                onClick={() => run(() => api.importResults(input).then(onImported))}
              >
                Import the file
              </button>
            )}
          </div>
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
    setUpload({ name: chosen.name, file: new Uint8Array(await chosen.arrayBuffer()) });
    setImported(undefined);
    // Otherwise choosing the same file again, once it is mended, would not count as a change.
    input.value = '';
  }

  return (
    <Panel title="Import results">
      <Field
        label="Results file"
        hint="CSV, with columns headed home, away and result, and perhaps round and date. The same file twice adds nothing."
      >
        {(wiring) => (
          <input
            {...wiring}
            type="file"
            class="results-file"
            accept=".csv,.tsv,.txt,text/csv,text/plain"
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
