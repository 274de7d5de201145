import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../parts/action.ts';
import { download } from '../parts/download.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Field } from '../parts/field.tsx';
import type { EditorProps, Scenario } from './editor.ts';
import { FileButton } from './file-button.tsx';
import { scenarioIn, scenarioInFile } from './reading.ts';

/** What is in the box, for as long as the draft is still `document`. */
interface Typed {
  readonly document: Scenario;
  readonly text: string;
  readonly error?: unknown;
}

export function JsonPanel({ document, change }: EditorProps): VNode {
  const [typed, setTyped] = useState<Typed>();
  const importing = useAction();
  const json = `${JSON.stringify(document, null, 2)}\n`;
  const shown = typed?.document === document ? typed : undefined;
  const fileName =
    document.name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'scenario';

  function type(text: string): void {
    try {
      const next = scenarioIn(text);
      change(next, 'json');
      setTyped({ document: next, text });
    } catch (error) {
      setTyped({ document, text, error });
    }
  }

  return (
    <>
      <div class="row">
        <FileButton
          label="Import a file"
          accept=".json,application/json"
          onFile={(file) => importing.run(async () => change(await scenarioInFile(file)))}
        />
        <button onClick={() => download(`${fileName}.json`, json, 'application/json')}>Download</button>
      </div>
      <ErrorMessage error={importing.error} />
      <Field label="The scenario, as JSON" hint="The draft follows what you type, whenever it can be drawn.">
        {(wiring) => (
          <textarea
            {...wiring}
            class="scenario-text"
            rows={22}
            spellcheck={false}
            value={shown?.text ?? json}
            onInput={(event) => type(event.currentTarget.value)}
          />
        )}
      </Field>
      <ErrorMessage error={shown?.error} />
    </>
  );
}
