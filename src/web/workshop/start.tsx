import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Schemas } from '../../client/index.ts';
import { titleOf } from '../boards/index.ts';
import { useAction } from '../parts/action.ts';
import { Confirm } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Page, Panel } from '../parts/page.tsx';
import { useSession } from '../shell/session.tsx';
import { deleteDraft, listDrafts, startDraft } from './drafts.ts';
import { EDITORS } from './editors.ts';
import { FileButton } from './file-button.tsx';
import { deletePhotograph } from './photographs.ts';
import { Picture } from './picture.tsx';
import { scenarioInFile } from './reading.ts';

function Drafts({ source }: { source?: string }): VNode | null {
  const [drafts, setDrafts] = useState(listDrafts);
  const shown = drafts.filter((draft) => source === undefined || draft.source === source);
  if (shown.length === 0) return null;

  async function remove(id: string): Promise<void> {
    deleteDraft(id);
    await deletePhotograph(id);
    setDrafts(listDrafts());
  }

  return (
    <Panel title="Carry on with a draft">
      <p class="soft small">Drafts are kept in this browser alone.</p>
      <ul class="plain workshop-drafts">
        {shown.map(({ id, document }) => (
          <li key={id} class="stack tight">
            <a class="stack tight" href={`/workshop/${id}`}>
              <span aria-hidden="true">
                <Picture document={document} />
              </span>
              {document.name || 'No name'}
            </a>
            <div class="row apart">
              <span class="soft small">{titleOf(document.ruleset)}</span>
              <Confirm
                label="Delete"
                warning={`The draft of “${document.name}” cannot be brought back. Whatever you published stays.`}
                onConfirm={() => remove(id)}
              />
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function StartPage(): VNode {
  const { route } = useLocation();
  const { error, run } = useAction();
  return (
    <Page title="Workshop" narrow>
      <Panel title="Draw your own table">
        <p>Lay out the table in front of you, and play on it against a bot or a friend.</p>
        <div class="row">
          {EDITORS.map(({ ruleset, blank }) => (
            <button key={ruleset} class="primary" onClick={() => run(async () => route(startDraft(blank)))}>
              New table for {titleOf(ruleset)}
            </button>
          ))}
        </div>
        <div class="row">
          <a class="button" href="/scenarios">
            Copy a scenario
          </a>
          <FileButton
            label="Open a file"
            accept=".json,application/json"
            onFile={(file) => run(async () => route(startDraft(await scenarioInFile(file))))}
          />
        </div>
        <ErrorMessage error={error} />
      </Panel>
      <Drafts />
    </Page>
  );
}

/** Opens a copy at once, unless there is already a changed one that its author may have come back for. */
function Copy({ stored: { id, scenario } }: { stored: Schemas['StoredScenario'] }): VNode {
  const { route } = useLocation();
  const { error, run } = useAction();
  const drafts = listDrafts().filter(({ source }) => source === id);
  const untouched = drafts.find(({ document }) => JSON.stringify(document) === JSON.stringify(scenario));
  const hasChanged = drafts.some((draft) => draft !== untouched);
  const open = (): void =>
    run(async () => route(untouched ? `/workshop/${untouched.id}` : startDraft(scenario, id), true));

  useEffect(() => {
    if (!hasChanged) open();
  }, []);
  return (
    <>
      <ErrorMessage error={error} />
      {hasChanged && (
        <>
          <Drafts source={id} />
          <button onClick={open}>Start again from the original</button>
        </>
      )}
    </>
  );
}

export function CopyPage({ id }: { id: string }): VNode {
  const { api } = useSession();
  return (
    <Page title="Workshop" narrow>
      <Loaded load={useLoad(() => api.scenario({ id }), [id])}>{(stored) => <Copy stored={stored} />}</Loaded>
    </Page>
  );
}
