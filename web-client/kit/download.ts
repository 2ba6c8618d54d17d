/** Requests and downloads that outlast a dropped connection. */

const RETRY_MS = 1000;
const ATTEMPTS = 3;
const MIN_MS_BETWEEN_RELOADS = 5 * 60_000;
/** How Chromium, Firefox and Safari word a module that did not arrive, and how a style sheet is reported. */
const NOT_DOWNLOADED = /dynamically imported module|module script failed|load CSS/;

/** The server answers, but keeps failing to send a file. */
export class MissingFile extends Error {}

/** Fetches until the server answers. A proxy answers 502 or 504 for a server that is down. */
export async function fetchWithRetry(path: string, attempts = Infinity): Promise<Response> {
  for (let attempt = 1; attempt < attempts; attempt++) {
    const response = await fetch(path).catch(() => undefined);
    if (response && response.status !== 502 && response.status !== 504) return response;
    await delay();
  }
  return fetch(path);
}

/** Runs `load` again while its download fails. An error that the downloaded script throws is passed on. */
export async function download<Value>(load: (attempt: number) => Promise<Value>): Promise<Value> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      return await load(attempt);
    } catch (error) {
      if (!NOT_DOWNLOADED.test(String(error))) throw error;
    }
    await delay();
    await fetchWithRetry('api/server');
  }
  if (Date.now() - (history.state?.reloadedAt ?? 0) < MIN_MS_BETWEEN_RELOADS) throw new MissingFile();
  // Many browsers remember a failed import until the page is reloaded.
  history.replaceState({ ...history.state, reloadedAt: Date.now() }, '');
  location.reload();
  return new Promise(() => {});
}

function delay(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}
