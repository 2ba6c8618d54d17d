/**
 * The part of a WebDriver that watching a page takes, over the DevTools protocol. Neither today's ChromeDriver nor Playwright
 * is made for a Chromium as old as 87.
 */
import { on, once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';

export async function watchOverDevTools(port: number) {
  const firstPage = async () => (await (await fetch(`http://127.0.0.1:${port}/json/list`)).json())[0];
  const { webSocketDebuggerUrl } = await vi.waitUntil(firstPage, { timeout: 20_000 });
  const socket = new WebSocket(webSocketDebuggerUrl);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');

  let calls = 0;
  const call = async (method, params = {}) => {
    const id = ++calls;
    const messages = on(socket, 'message');
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [text] of messages) {
      const answer = JSON.parse(text);
      if (answer.id !== id) continue;
      if (answer.error) throw new Error(`${method}: ${answer.error.message}`);
      return answer.result;
    }
  };

  return {
    get: (url) => call('Page.navigate', { url }),
    takeScreenshot: async () => (await call('Page.captureScreenshot')).data,
    async executeScript(script, ...args) {
      const expression = `(${script})(...${JSON.stringify(args)})`;
      const { result, exceptionDetails } = await call('Runtime.evaluate', {
        expression,
        awaitPromise: true,
        returnByValue: true,
      });
      if (exceptionDetails) throw new Error(result.description);
      return result.value;
    },
  };
}
