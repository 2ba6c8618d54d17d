import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Json } from '../../shared/json.ts';
import { FileOrPaste } from '../components/file-or-paste.tsx';
import { Shelf } from '../shelf/shelf.tsx';
import { EXTENSIONS, type Format } from './format.ts';
import { Report } from './report.tsx';
import type { Opening } from './use-opening.ts';

interface Props<Drawing> {
  readonly format: Format<Drawing>;
  readonly opening: Opening<Drawing>;
  /** The option's value, which is undefined while the room has a file. */
  readonly chosen: Json | undefined;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** A lobby's ways to a maze or a map of the host's own. */
export function LobbyFiles<Drawing>({ format, opening, chosen, children }: Props<Drawing>): JSX.Element {
  useLayoutEffect(() => {
    if (chosen !== undefined) opening.clear();
  }, [chosen]);
  return (
    <>
      <FileOrPaste
        extensions={EXTENSIONS[format.kind]}
        onFile={opening.openFile}
        onText={(text) => opening.open({ name: '', text })}
      >
        <Shelf kind={format.kind} kept={opening.kept} use={(file) => opening.openFile(file, true)} />
        {children}
      </FileOrPaste>
      {opening.problem && (
        <p class="problem" role="alert" data-unused>
          {opening.problem}
        </p>
      )}
      <Report format={format} opening={opening} />
    </>
  );
}
