import type { VNode } from 'preact';
import { useAction } from '../../parts/action.ts';
import { download } from '../../parts/download.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { useCurrent } from '../current.ts';

/** Reading a response as text drops its byte order mark, without which Excel garbles accents. */
const BYTE_ORDER_MARK = '\uFEFF';

interface Props {
  readonly label: string;
  /** The part of the file name after the competition's name. */
  readonly name: string;
  readonly compact?: boolean;
  readonly fetchCsv: () => Promise<string>;
}

export function CsvButton({ label, name, compact, fetchCsv }: Props): VNode {
  const { competition } = useCurrent();
  const { error, run } = useAction();
  const save = async (): Promise<void> =>
    download(`${competition.name} ${name}.csv`, BYTE_ORDER_MARK + (await fetchCsv()), 'text/csv');
  return (
    <>
      <button class={compact ? 'compact' : undefined} onClick={() => run(save)}>
        {label}
      </button>
      <ErrorMessage error={error} />
    </>
  );
}
