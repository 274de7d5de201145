import type { VNode } from 'preact';

interface Props {
  readonly label: string;
  readonly accept: string;
  readonly onFile: (file: File) => void;
}

export function FileButton({ label, accept, onFile }: Props): VNode {
  return (
    <label class="button file-button">
      {label}
      <input
        type="file"
        class="unseen"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onFile(file);
          // Otherwise choosing the same file again would do nothing.
          input.value = '';
        }}
      />
    </label>
  );
}
