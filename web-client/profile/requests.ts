/** Requests for this device's profile, shelf and seasons. */
import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import type { Profile } from '../../shared/profile.ts';
import { fetchAsDevice, saveProfile } from '../api.ts';
import { errorText, messages } from '../i18n/messages.ts';
import { profileMessages } from './i18n/messages.ts';

/** Its message is translated. */
export class RequestFailed extends Error {
  readonly code: string | undefined;

  constructor(message: string, code?: string) {
    super(message);
    this.code = code;
  }
}

const NO_PROFILE: Profile = { settings: {}, solved: {}, bests: [], rooms: [], shelf: [], seasons: [] };

/** Resolves to an answer that is a success, and throws a `RequestFailed` for any other. */
export async function succeed(request: Promise<Response>): Promise<Response> {
  const response = await request.catch(() => undefined);
  if (response?.ok) return response;
  const error = await response?.json().catch(() => undefined);
  throw new RequestFailed(
    error?.code ? errorText(error, profileMessages.refusals) : messages.states.unreachable,
    error?.code,
  );
}

/** A string is sent as it is, and an object as JSON. */
export async function request<Answer>(method: string, path: string, body?: string | object): Promise<Answer> {
  return (await succeed(fetchAsDevice(method, path, typeof body === 'object' ? JSON.stringify(body) : body))).json();
}

/** For a request that needs a profile, which a device that has joined no room lacks. */
export async function requestWithProfile<Answer>(...parts: Parameters<typeof request>): Promise<Answer> {
  await succeed(saveProfile());
  return request(...parts);
}

export function fetchProfile(): Promise<Profile> {
  return request<Profile>('GET', 'api/profile').catch((error) => {
    if (error instanceof RequestFailed && error.code === 'no-profile') return NO_PROFILE;
    throw error;
  });
}

export function problemIn(error: unknown): string {
  return error instanceof RequestFailed ? error.message : messages.states.unreachable;
}

export interface Action {
  readonly isBusy: boolean;
  /** Why the latest one failed. */
  readonly problem: string;
  /** Does nothing while an earlier one runs. */
  run(act: () => Promise<unknown>): Promise<void>;
}

export function useAction(): Action {
  const [state, setState] = useState({ isBusy: false, problem: '' });
  const isRunning = useRef(false);
  const run = async (act: () => Promise<unknown>): Promise<void> => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true, problem: '' });
    const problem = await act().then(() => '', problemIn);
    isRunning.current = false;
    setState({ isBusy: false, problem });
  };
  return { ...state, run };
}

export interface Fetched<Value> {
  readonly value?: Value;
  readonly problem?: string;
  /** The old value is kept until the new one has come. */
  refresh(): Promise<void>;
}

/** Fetches at first, and again whenever the page is shown, since a room in another tab may have added to it. */
export function useFetched<Value>(fetchValue: () => Promise<Value>): Fetched<Value> {
  const [state, setState] = useState<Omit<Fetched<Value>, 'refresh'>>({});
  const refresh = useCallback(
    () =>
      fetchValue().then(
        (value) => setState({ value }),
        (error) => setState(({ value }) => ({ value, problem: problemIn(error) })),
      ),
    [fetchValue],
  );
  useEffect(() => {
    const refreshIfShown = (): void => void (document.hidden || refresh());
    void refresh();
    document.addEventListener('visibilitychange', refreshIfShown);
    return () => document.removeEventListener('visibilitychange', refreshIfShown);
  }, [refresh]);
  return { ...state, refresh };
}
