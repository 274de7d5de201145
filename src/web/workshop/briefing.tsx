import type { VNode } from 'preact';
import { Field, TextField } from '../parts/field.tsx';
import type { EditorProps } from './editor.ts';

export function BriefingPanel({ document, change }: EditorProps): VNode {
  function describe(text: string): void {
    const { description, ...rest } = document;
    change(text === '' ? rest : { ...document, description: text }, 'description');
  }
  return (
    <>
      <TextField
        label="Name of the scenario"
        maxLength={200}
        value={document.name}
        onChange={(name) => change({ ...document, name }, 'name')}
      />
      <Field label="Briefing" hint="What the players read before they start.">
        {(wiring) => (
          <textarea
            {...wiring}
            rows={8}
            maxLength={4000}
            value={document.description ?? ''}
            onInput={(event) => describe(event.currentTarget.value)}
          />
        )}
      </Field>
    </>
  );
}
