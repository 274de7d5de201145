import { storage } from '../shell/storage.ts';
import type { Scenario } from './editor.ts';

export interface Draft {
  readonly id: string;
  readonly document: Scenario;
  /** The id of the stored scenario that it was copied from, or was last published as. */
  readonly source?: string | undefined;
}

const INDEX = 'umpire:workshop';

export function keyOf(id: string): string {
  return `${INDEX}:${id}`;
}

/** Only this file writes these keys, so their contents need no check. */
function read<Value>(key: string): Value | undefined {
  return (JSON.parse(storage.getItem(key) ?? 'null') as Value | null) ?? undefined;
}

function idsBesides(id?: string): string[] {
  return (read<string[]>(INDEX) ?? []).filter((other) => other !== id);
}

export function findDraft(id: string): Draft | undefined {
  return read<Draft>(keyOf(id));
}

/** The one that was changed last comes first. */
export function listDrafts(): Draft[] {
  return idsBesides().flatMap((id) => findDraft(id) ?? []);
}

/** It throws if the browser has no room. */
export function saveDraft(draft: Draft): void {
  try {
    storage.setItem(keyOf(draft.id), JSON.stringify(draft));
    storage.setItem(INDEX, JSON.stringify([draft.id, ...idsBesides(draft.id)]));
  } catch (cause) {
    throw new Error(
      'This browser has no room to save the draft. Download it as JSON, or delete an older draft.',
      {
        cause,
      },
    );
  }
}

export function deleteDraft(id: string): void {
  storage.removeItem(keyOf(id));
  storage.setItem(INDEX, JSON.stringify(idsBesides(id)));
}

/** Saves a new draft, and gives its address. */
export function startDraft(document: Scenario, source?: string): string {
  const id = Math.random().toString(36).slice(2, 10);
  saveDraft({ id, document, source });
  return `/workshop/${id}`;
}
