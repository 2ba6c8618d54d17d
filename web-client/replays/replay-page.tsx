import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Notice } from '../components/notice.tsx';
import { messages } from '../i18n/messages.ts';
import { listen } from '../kit/listen.ts';
import { urlOf } from '../route.ts';
import { fetchReplay, type LoadedReplay, openReplay } from './files.ts';
import { replayMessages } from './i18n/messages.ts';
import { HomeLink } from './page-bar.tsx';
import { ReplayPlayer } from './player.tsx';
import type { Problem } from './requests.ts';
import './replays.css';
import './program-log.css';

type State = LoadedReplay | Problem | 'asking' | 'loading';

/** Plays the server's replay `id`, or else asks for a file. A file can be dropped on the page at any time. */
export function ReplayPage({ id }: { id: string | undefined }): JSX.Element {
  const [state, setState] = useState<State>(id ? 'loading' : 'asking');
  const latest = useRef<Promise<State>>(null);
  const load = async (pending: Promise<State>): Promise<void> => {
    latest.current = pending;
    setState('loading');
    const result = await pending;
    if (latest.current === pending) setState(result);
  };
  const open = (file: File | undefined): void => {
    if (!file) return;
    // Remove the previous replay's id from the URL.
    history.replaceState(null, '', urlOf('replay'));
    void load(openReplay(file));
  };
  const fail = (): void => setState({ problem: replayMessages.notDrawn });
  useErrorBoundary(fail);
  useLayoutEffect(() => {
    if (id) void load(fetchReplay(id));
    const listening = new AbortController();
    onFileDrop(open, listening.signal);
    onUncaughtError(fail, listening.signal);
    return () => listening.abort();
  }, [id]);

  if (state === 'loading') return <Notice title={replayMessages.loading} />;
  if (state !== 'asking' && 'replay' in state) return <ReplayPlayer loaded={state} />;
  return (
    <Notice
      title={state === 'asking' ? messages.home.openReplay : replayMessages.cannotShow}
      text={state === 'asking' ? replayMessages.dropHint : state.problem}
    >
      <FileButton open={open} />
      <HomeLink />
    </Notice>
  );
}

function FileButton({ open }: { open(file: File | undefined): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="primary" onClick={() => input.current?.click()}>
        {replayMessages.chooseFile}
      </button>
      <input
        ref={input}
        type="file"
        accept=".json"
        hidden
        onChange={({ currentTarget }) => open(currentTarget.files?.[0])}
      />
    </>
  );
}

function onFileDrop(open: (file: File | undefined) => void, signal: AbortSignal): void {
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  };
  listen(window, 'dragover', (event) => event.preventDefault(), signal);
  listen(window, 'drop', drop, signal);
}

/**
 * A damaged view cannot be validated here, and can make a game throw in a timer or animation frame, outside the error
 * boundary.
 */
function onUncaughtError(fail: () => void, signal: AbortSignal): void {
  const handle = (event: Event, error: unknown): void => {
    // Browser notices, such as ResizeObserver's loop warning, have no error object.
    if (!error) return;
    event.preventDefault();
    console.error(error);
    fail();
  };
  listen(window, 'error', (event) => handle(event, event.error), signal);
  listen(window, 'unhandledrejection', (event) => handle(event, event.reason), signal);
}
