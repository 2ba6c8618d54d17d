import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly extensions: string;
  onFile(file: File): Promise<void>;
}

export function FileButton({ label, extensions, onFile }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const open = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) void onFile(file);
    // Reset the input, so that picking the same file again fires `change`.
    input.value = '';
  };
  return (
    <>
      <input
        type="file"
        hidden
        accept={extensions}
        ref={picker}
        onChange={({ currentTarget }) => open(currentTarget)}
      />
      <button type="button" class="small" onClick={() => picker.current?.click()}>
        {label}
      </button>
    </>
  );
}
