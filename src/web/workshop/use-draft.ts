import { useEffect, useState } from 'preact/hooks';
import { findDraft, keyOf, saveDraft, type Draft } from './drafts.ts';
import type { EditorProps, Scenario } from './editor.ts';
import { changed, redone, undone, type History } from './history.ts';

/** Kept outside the page, so that undo still works after a game and Back. */
const histories = new Map<string, History<Scenario>>();

export interface Editing extends Pick<EditorProps, 'document' | 'change'> {
  readonly source: string | undefined;
  readonly setSource: (id: string) => void;
  /** Each is undefined when there is no such step. */
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
  /** Why the last change could not be saved. */
  readonly error: unknown;
}

function historyOf({ id, document }: Draft): History<Scenario> {
  const known = histories.get(id) ?? { past: [], present: document, future: [] };
  // Another window may have changed the draft.
  const history =
    JSON.stringify(known.present) === JSON.stringify(document) ? known : changed(known, document);
  histories.set(id, history);
  return history;
}

/** Every change is saved in the browser at once. */
export function useDraftEditing(opened: Draft): Editing {
  const { id } = opened;
  const [history, setHistory] = useState(() => historyOf(opened));
  const [source, setSource] = useState(opened.source);
  const [error, setError] = useState<unknown>();

  function save(step: (latest: History<Scenario>) => History<Scenario>, newSource = source): void {
    const next = step(histories.get(id) ?? history);
    histories.set(id, next);
    setHistory(next);
    setSource(newSource);
    try {
      saveDraft({ id, document: next.present, source: newSource });
      setError(undefined);
    } catch (cause) {
      setError(cause);
    }
  }

  useEffect(() => {
    function follow({ key }: StorageEvent): void {
      const draft = key === keyOf(id) && findDraft(id);
      if (!draft) return;
      setHistory(historyOf(draft));
      setSource(draft.source);
    }
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [id]);

  return {
    document: history.present,
    source,
    error,
    change: (document, gesture) => save((latest) => changed(latest, document, gesture)),
    setSource: (published) => save((latest) => latest, published),
    undo: history.past.length > 0 ? () => save(undone) : undefined,
    redo: history.future.length > 0 ? () => save(redone) : undefined,
  };
}
