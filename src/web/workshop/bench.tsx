import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { SignedIn } from '../account/sign-up.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Page } from '../parts/page.tsx';
import { counted } from '../parts/words.ts';
import type { Draft } from './drafts.ts';
import type { NamedFault, WorkshopPanel } from './editor.ts';
import { EDITORS } from './editors.ts';
import { faultsIn } from './faults.ts';
import { PANELS } from './panels.ts';
import { Picture } from './picture.tsx';
import { Play } from './play.tsx';
import { Publish } from './publish.tsx';
import { useDraftEditing, type Editing } from './use-draft.ts';

function useUndoKeys({ undo, redo }: Editing): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
      // Text that is being typed has the browser's own undo.
      if (
        event.target instanceof Element &&
        event.target.closest('[type=text], [type=number], textarea, dialog')
      )
        return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)?.();
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [undo, redo]);
}

function FaultList({ faults }: { faults: readonly NamedFault[] }): VNode {
  return (
    <div class="error-message workshop-faults" tabIndex={0} role="group" aria-label="Faults">
      <b>{counted(faults.length, 'thing')} to put right first</b>
      <ul>
        {faults.map(({ text }, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
    </div>
  );
}

/** One draft, with its editor and the other tabs. */
export function Bench({ draft }: { draft: Draft }): VNode {
  const editing = useDraftEditing(draft);
  const { document, source, change, undo, redo } = editing;
  const faults = useMemo(() => faultsIn(document), [document]);
  const tabs: WorkshopPanel[] = [
    ...EDITORS.filter(({ ruleset }) => ruleset === document.ruleset).map(({ Editor }) => ({
      title: 'Draw',
      Panel: Editor,
      drawsTable: true,
    })),
    ...PANELS,
  ];
  /** The tabs that have been opened, ending with the one on show. */
  const [opened, setOpened] = useState(tabs.slice(0, 1).map(({ title }) => title));
  const [asking, setAsking] = useState<'Play it' | 'Publish'>();
  const current = opened.at(-1);
  useUndoKeys(editing);

  const actions = (
    <>
      <button onClick={() => setAsking('Publish')}>Publish</button>
      <button class="primary" onClick={() => setAsking('Play it')}>
        Play it
      </button>
    </>
  );
  return (
    <Page title={document.name || 'Workshop'} actions={actions}>
      <div class="row apart workshop-bar no-print" data-press="repeatable">
        <div class="row workshop-tabs" role="group" aria-label="Views">
          {tabs.map(({ title }) => (
            <button
              key={title}
              aria-pressed={title === current}
              onClick={() => setOpened([...opened.filter((other) => other !== title), title])}
            >
              {title}
            </button>
          ))}
        </div>
        <div class="row">
          <span class={faults.length > 0 ? 'tag urgent' : 'tag'} role="status">
            {faults.length > 0 ? counted(faults.length, 'fault') : 'Ready to play'}
          </span>
          <button class="compact" disabled={!undo} onClick={undo}>
            Undo
          </button>
          <button class="compact" disabled={!redo} onClick={redo}>
            Redo
          </button>
        </div>
      </div>
      <ErrorMessage error={editing.error} />
      {tabs
        .filter(({ title }) => opened.includes(title))
        .map(({ title, Panel, drawsTable }) => {
          const panel = <Panel document={document} faults={faults} change={change} source={source} />;
          return (
            <section key={title} aria-label={title} hidden={title !== current}>
              {drawsTable ? (
                panel
              ) : (
                <div class="workshop-beside">
                  {title === current ? <Picture document={document} /> : <div />}
                  <div class="panel stack">{panel}</div>
                </div>
              )}
            </section>
          );
        })}
      {faults.length > 0 && !asking && <FaultList faults={faults} />}
      {asking && (
        <Dialog title={asking} onClose={() => setAsking(undefined)}>
          {faults.length > 0 ? (
            <FaultList faults={faults} />
          ) : asking === 'Play it' ? (
            <Play document={document} />
          ) : (
            <SignedIn to="publish it">
              <Publish {...editing} />
            </SignedIn>
          )}
          <button onClick={() => setAsking(undefined)}>Back to the draft</button>
        </Dialog>
      )}
    </Page>
  );
}
