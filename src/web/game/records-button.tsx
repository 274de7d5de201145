import type { VNode } from 'preact';
import type { Input } from '../../client/index.ts';
import { useAction } from '../parts/action.ts';
import { download } from '../parts/download.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { clientFor } from '../shell/session.tsx';

/** A plain link could save a download that was cut as if it were whole. The client confirms the end. */
export function RecordsButton({ label, filter }: { label: string; filter: Input<'records'> }): VNode {
  const { busy, error, run } = useAction();
  async function save(): Promise<void> {
    const lines: string[] = [];
    // With no token, so that a file which is made to be passed on holds no private game.
    for await (const record of clientFor(undefined).records(filter))
      lines.push(`${JSON.stringify(record)}\n`);
    download('records.jsonl', new Blob(lines), 'application/x-ndjson');
  }
  return (
    <>
      <button disabled={busy} onClick={() => run(save)}>
        {label}
      </button>
      <ErrorMessage error={error} />
    </>
  );
}
