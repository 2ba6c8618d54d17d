import { errorText, messages } from '../i18n/messages.ts';
import { fetchWithRetry } from '../kit/download.ts';

const ATTEMPTS = 4;

/** A translated error message. */
export type Problem = { readonly problem: string };

export async function fetchText(path: string): Promise<{ readonly text: string } | Problem> {
  try {
    const response = await fetchWithRetry(path, ATTEMPTS);
    return response.ok ? { text: await response.text() } : { problem: errorText(await response.json()) };
  } catch {
    return { problem: messages.states.unreachable };
  }
}

export async function fetchList<Item>(path: string): Promise<Item[] | Problem> {
  const answer = await fetchText(path);
  return 'problem' in answer ? answer : JSON.parse(answer.text);
}

export function problemText(failure: Problem | Error): string {
  return failure instanceof Error ? messages.states.unreachable : failure.problem;
}
