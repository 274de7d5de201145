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

export function CsvButton({ name, fetchCsv, ...button }: Props): VNode {
  const fetchFile = async (): Promise<string> => BYTE_ORDER_MARK + (await fetchCsv());
  return <DownloadButton {...button} name={`${name}.csv`} type="text/csv" fetchFile={fetchFile} />;
}

type DownloadProps = Omit<Props, 'fetchCsv'> & {
  readonly type: string;
  readonly fetchFile: () => Promise<BlobPart>;
};

export function DownloadButton({ label, name, compact, type, fetchFile }: DownloadProps): VNode {
  const { competition } = useCurrent();
  const { error, run } = useAction();
  const save = async (): Promise<void> => download(`${competition.name} ${name}`, await fetchFile(), type);
  return (
    <>
      <button class={compact ? 'compact' : undefined} onClick={() => run(save)}>
        {label}
      </button>
      <ErrorMessage error={error} />
    </>
  );
}
