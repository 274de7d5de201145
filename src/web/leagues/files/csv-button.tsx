import type { VNode } from 'preact';
import { useAction } from '../../parts/action.ts';
import { download } from '../../parts/download.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { useCurrent } from '../current.ts';

/** Reading a reply as text drops its mark, without which Excel garbles accents. */
const BYTE_ORDER_MARK = '\uFEFF';

interface Props {
  readonly label: string;
  /** Follows the competition's name in the file's. */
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
