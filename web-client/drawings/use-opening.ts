import { useRef, useState } from 'preact/hooks';
import { drawingText } from '../../shared/drawings/file-text.ts';
import type { Legend, Reading } from '../../shared/drawings/reading.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import { download } from '../kit/download.ts';
import { refusalText } from '../kit/refusals.ts';
import type { Format, Rows } from './format.ts';
import { drawingMessages } from './i18n/messages.ts';

export interface Source {
  /** Empty unless it is a file. */
  readonly name: string;
  readonly text: string;
  /** About the file that held the text. */
  readonly notices?: readonly Refusal[];
  readonly isShelved?: boolean;
  /** A painter's text gets no notices, since nobody typed it. */
  readonly isPainted?: boolean;
}

export interface Opened<Drawing> extends Reading<Drawing> {
  readonly source: Source;
  readonly legend: Legend;
}

export interface Opening<Drawing> {
  /** The latest text, whether it was used or refused. */
  readonly opened?: Opened<Drawing>;
  readonly problem?: string;
  readonly isReading?: boolean;
  /** For the shelf: the latest drawing that the room has accepted. */
  readonly kept?: { readonly name: string; readonly text: string };
  openFile(file: File, isShelved?: boolean): Promise<void>;
  open(source: Source, legend?: Legend): void;
  clear(): void;
}

/** Reads files and pasted text, and hands each drawing that is valid to `use` as clean text. `shown` is what the room has. */
export function useOpening<Drawing extends { readonly rows: Rows }>(
  format: Format<Drawing>,
  shown: Rows,
  use: (text: string, notices: readonly Refusal[]) => void,
): Opening<Drawing> {
  const [state, setState] = useState<Pick<Opening<Drawing>, 'opened' | 'problem' | 'isReading'>>({});
  const sent = useRef<{ rows: Rows; file: Opening<Drawing>['kept'] } | null>(null);
  const kept = useRef<Opening<Drawing>['kept']>(undefined);
  if (sent.current?.rows.join('\n') === shown.join('\n')) kept.current = sent.current.file;
  // A file that is still being read gives way to whatever the person does next.
  const attempts = useRef(0);
  const show = (next: typeof state): number => {
    setState(next);
    return ++attempts.current;
  };
  const refuseAsTooLarge = (): void => void show({ problem: drawingMessages.tooLarge(LIMITS.textBytes / 1024) });

  const read = (source: Source, legend: Legend = {}): void => {
    const reading = format.read(source.text, legend);
    const notices = source.isPainted ? [] : [...(source.notices ?? []), ...reading.notices];
    const opened = { ...reading, notices, source, legend };
    const { result } = opened;
    show({ opened, problem: result instanceof Refusal ? refusalText(result, format.refusals) : undefined });
    if (result instanceof Refusal) return;
    const text = format.write(result, source.text);
    const isNew = !source.isShelved || Object.keys(legend).length > 0;
    const name = source.name || (format.nameOf?.(result) ?? '');
    sent.current = isNew ? { rows: result.rows, file: { name, text } } : null;
    use(text, opened.notices);
  };
  const open = (source: Source, legend?: Legend): void =>
    source.text.length > LIMITS.textBytes ? refuseAsTooLarge() : read(source, legend);
  const openFile = async (file: File, isShelved = false): Promise<void> => {
    if (file.size > LIMITS.textBytes) return refuseAsTooLarge();
    const attempt = show({ isReading: true });
    const found = await download(async () => drawingText(new Uint8Array(await file.arrayBuffer()))).catch(
      () => undefined,
    );
    if (attempt !== attempts.current) return;
    if (found) open({ ...found, name: file.name, isShelved });
    else show({ problem: drawingMessages.unreadable });
  };
  return { ...state, kept: kept.current, open, openFile, clear: () => void show({}) };
}
